import type { Reader, Seat } from '../engine/types.js';

interface Clock {
  /** The revision at which it began. */
  revision: number;
  deadline: number;
  timer: ReturnType<typeof setTimeout>;
}

/** A clock for each seat that must move. */
export class Clocks {
  readonly #milliseconds: number;
  readonly #onTimeUp: (seat: Seat) => void;
  readonly #running = new Map<Seat, Clock>();

  constructor(seconds: number, onTimeUp: (seat: Seat) => void) {
    this.#milliseconds = Math.round(1000 * seconds);
    this.#onTimeUp = onTimeUp;
  }

  /** The revision at which the seat's clock began, if it runs. */
  startOf(seat: Seat): number | undefined {
    return this.#running.get(seat)?.revision;
  }

  /** The reader's own, or else the next to come. */
  deadlineFor(reader: Reader): number | null {
    if (this.#running.size === 0) return null;
    const own = reader === null ? undefined : this.#running.get(reader);
    return own?.deadline ?? Math.min(...[...this.#running.values()].map((clock) => clock.deadline));
  }

  /** The milliseconds that the seat still has, if its clock runs. */
  timeLeftOf(seat: Seat): number | undefined {
    const clock = this.#running.get(seat);
    return clock && Math.max(0, clock.deadline - Date.now());
  }

  start(seat: Seat, revision: number, milliseconds = this.#milliseconds): void {
    this.stop(seat);
    // It rings again and again, in case whoever stands in never answers either.
    const ring = (): void => {
      clock.timer = setTimeout(ring, this.#milliseconds);
      this.#onTimeUp(seat);
    };
    const clock = {
      revision,
      deadline: Date.now() + milliseconds,
      timer: setTimeout(ring, milliseconds),
    };
    this.#running.set(seat, clock);
  }

  stop(seat: Seat): void {
    clearTimeout(this.#running.get(seat)?.timer);
    this.#running.delete(seat);
  }

  stopAll(): void {
    for (const seat of this.#running.keys()) this.stop(seat);
  }
}
