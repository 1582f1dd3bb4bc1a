/** Counts what each of many has done within the last so many milliseconds. */
export class RecentCounts {
  readonly #milliseconds: number;
  /** In the order of each one's latest time, so that those who have gone quiet are at the front. */
  readonly #times = new Map<unknown, number[]>();

  constructor(milliseconds: number) {
    this.#milliseconds = milliseconds;
  }

  countOf(who: unknown): number {
    return this.#recentOf(who).length;
  }

  add(who: unknown): void {
    const times = [...this.#recentOf(who), performance.now()];
    this.#times.delete(who);
    this.#times.set(who, times);
    for (const other of this.#times.keys()) {
      if (this.countOf(other) > 0) break;
      this.#times.delete(other);
    }
  }

  #recentOf(who: unknown): number[] {
    const since = performance.now() - this.#milliseconds;
    return (this.#times.get(who) ?? []).filter((time) => time > since);
  }
}
