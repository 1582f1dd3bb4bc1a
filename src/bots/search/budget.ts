/** How long a search may hold the thread, in milliseconds. */
const SLICE = 5;

/** How much a search may do, and when it should let others have the thread. */
export class Budget {
  /** Infinity if only time counts. */
  readonly playouts: number;
  readonly #deadline: number;
  #pauseAt: number;

  constructor(playouts: number, milliseconds: number, pauses: boolean) {
    this.playouts = playouts;
    const now = pauses ? performance.now() : 0;
    this.#deadline = now + milliseconds;
    this.#pauseAt = pauses ? Math.min(now + SLICE, this.#deadline) : Infinity;
  }

  wantsPause(): boolean {
    return this.#pauseAt !== Infinity && performance.now() >= this.#pauseAt;
  }

  resume(): void {
    this.#pauseAt = Math.min(performance.now() + SLICE, this.#deadline);
  }

  isOutOfTime(): boolean {
    return isPast(this.#deadline);
  }

  /** When the first of so many equal parts of the time that is left will end. */
  endOfPart(parts: number): number {
    if (this.#deadline === Infinity) return Infinity;
    const now = performance.now();
    return now + (this.#deadline - now) / parts;
  }
}

export const isPast = (time: number): boolean => time !== Infinity && performance.now() >= time;
