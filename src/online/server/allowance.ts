const MINUTE = 60_000;

/** So many requests a minute for each address. It comes back evenly, so one that has used it up is slowed and not locked out. */
export class Allowance {
  /** How long one request takes to come back, in milliseconds. */
  readonly #cost: number;
  /** By address, when it will have all of its allowance again. */
  readonly #wholeAt = new Map<string, number>();
  #sweptAt = 0;

  constructor(perMinute: number) {
    this.#cost = MINUTE / perMinute;
  }

  /** False if there is none left, and then it costs nothing. */
  take(address: string): boolean {
    const now = performance.now();
    if (now - this.#sweptAt > MINUTE) this.#sweep(now);
    const owed = Math.max(0, (this.#wholeAt.get(address) ?? 0) - now) + this.#cost;
    if (owed > MINUTE) return false;
    this.#wholeAt.set(address, now + owed);
    return true;
  }

  giveBack(address: string): void {
    const wholeAt = this.#wholeAt.get(address);
    if (wholeAt !== undefined) this.#wholeAt.set(address, wholeAt - this.#cost);
  }

  #sweep(now: number): void {
    this.#sweptAt = now;
    for (const [address, wholeAt] of this.#wholeAt)
      if (wholeAt <= now) this.#wholeAt.delete(address);
  }
}
