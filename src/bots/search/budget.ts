import type { Pacing } from './pacing.js';

/**
 * Reading the clock can take as long as a move of a playout. So where two readings are less than `QUICK` milliseconds
 * apart, more of the next questions go without one, up to `MOST_SKIPPED`.
 */
const QUICK = 0.05;
const MOST_SKIPPED = 15;

/** How much a search may do, and when it should let others have the thread. */
export class Budget {
  /** Infinity if only time counts. */
  readonly playouts: number;
  readonly #pacing: Pacing | undefined;
  readonly #deadline: number;
  /** The milliseconds of waiting that do not count. */
  #uncounted = 0;
  #pauseAt = Infinity;
  #lastReading = -Infinity;
  #skips = 0;
  #skipsLeft = 0;

  /** With no `pacing`, it never pauses. */
  constructor(playouts: number, milliseconds = Infinity, pacing?: Pacing) {
    this.playouts = playouts;
    this.#pacing = pacing;
    this.#deadline = pacing ? this.#now() + milliseconds : Infinity;
  }

  wantsPause(): boolean {
    if (this.#pauseAt === Infinity || this.#skipsLeft-- > 0) return false;
    const now = this.#now();
    const isQuick = now - this.#lastReading < QUICK;
    this.#skipsLeft = this.#skips = isQuick ? Math.min(this.#skips + 1, MOST_SKIPPED) : 0;
    this.#lastReading = now;
    return now >= this.#pauseAt;
  }

  /** Lets others have the thread, and then begins a new slice. */
  async pause(): Promise<void> {
    if (!this.#pacing) return;
    const { slice, nextTurn, countsWaiting } = this.#pacing;
    const before = performance.now();
    await nextTurn();
    if (!countsWaiting) this.#uncounted += performance.now() - before;
    this.#pauseAt = Math.min(this.#now() + slice, this.#deadline);
  }

  isOutOfTime(): boolean {
    return this.isPast(this.#deadline);
  }

  /** When the first of so many equal parts of the time that is left will end, for `isPast`. */
  endOfPart(parts: number): number {
    if (this.#deadline === Infinity) return Infinity;
    const now = this.#now();
    return now + (this.#deadline - now) / parts;
  }

  isPast(time: number): boolean {
    return time !== Infinity && this.#now() >= time;
  }

  #now(): number {
    return performance.now() - this.#uncounted;
  }
}
