import type { Random } from '../../random/random.js';

const RANGE = 2 ** 30;

/**
 * A random stream that can be wound back, so that several moves can be tried with the same numbers. It
 * is for playouts only: its bias, below one in a million, would not do for a deal.
 */
export class RewindableRandom implements Random {
  readonly #source: Random;
  readonly #recorded: number[] = [];
  #length = 0;
  #position = 0;
  #mark = 0;

  constructor(source: Random) {
    this.#source = source;
  }

  /** From now on, `rewind` goes back only to here. */
  mark(): void {
    this.#mark = this.#position;
  }

  /** Plays the same numbers again. */
  rewind(): void {
    this.#position = this.#mark;
  }

  /** Goes on with new numbers. */
  erase(): void {
    this.#position = this.#length = this.#mark = 0;
  }

  readonly next = (): number => {
    if (this.#position === this.#length) this.#recorded[this.#length++] = this.#source.int(RANGE);
    return (this.#recorded[this.#position++] as number) / RANGE;
  };

  readonly int = (n: number): number => Math.floor(this.next() * n);

  readonly pick = <T>(items: readonly T[]): T => items[this.int(items.length)] as T;

  readonly fork = (label: string | number): Random => this.#source.fork(this.next()).fork(label);
}
