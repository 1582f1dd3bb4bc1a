/** How long a search may hold the thread, in milliseconds. */
const SLICE = 5;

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
  readonly #deadline: number;
  #pauseAt: number;
  #lastReading = -Infinity;
  #skips = 0;
  #skipsLeft = 0;

  constructor(playouts: number, milliseconds: number, pauses: boolean) {
    this.playouts = playouts;
    const now = pauses ? performance.now() : 0;
    this.#deadline = now + milliseconds;
    this.#pauseAt = pauses ? Math.min(now + SLICE, this.#deadline) : Infinity;
  }

  wantsPause(): boolean {
    if (this.#pauseAt === Infinity || this.#skipsLeft-- > 0) return false;
    const now = performance.now();
    const isQuick = now - this.#lastReading < QUICK;
    this.#skipsLeft = this.#skips = isQuick ? Math.min(this.#skips + 1, MOST_SKIPPED) : 0;
    this.#lastReading = now;
    return now >= this.#pauseAt;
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
