// Keeps what is called out on the table for long enough to read. Scores wait for each other.
import type { Callout } from '../../look/types.js';
import { slowness } from '../preferences.js';

/** In milliseconds, at the usual speed. */
const readingTime = ({ text, cards }: Callout): number =>
  Math.min(5000, (cards ? 650 : 1200) + 40 * text.length);

export class Callouts {
  readonly #redraw: () => void;
  #timed: { callout: Callout; from: number; until: number }[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(redraw: () => void) {
    this.#redraw = redraw;
  }

  get shown(): Callout[] {
    const now = performance.now();
    return this.#timed.flatMap(({ callout, from, until }) =>
      from <= now && now < until ? callout : [],
    );
  }

  /** Gives how long it will be until the last score has been read. */
  add(callouts: readonly Callout[]): number {
    const now = performance.now();
    const scores = this.#timed.filter(({ callout }) => callout.cards);
    let free = Math.max(now, ...scores.map(({ until }) => until));
    for (const callout of callouts) {
      const from = callout.cards ? free : now;
      const until = from + slowness() * readingTime(callout);
      this.#timed.push({ callout, from, until });
      if (callout.cards) free = until;
    }
    this.#wake();
    return free - now;
  }

  clear(): void {
    this.#timed = [];
    this.#wake();
  }

  #wake(): void {
    const now = performance.now();
    clearTimeout(this.#timer);
    this.#timed = this.#timed.filter(({ until }) => until > now);
    if (this.#timed.length === 0) return;
    const next = Math.min(...this.#timed.map(({ from, until }) => (from > now ? from : until)));
    this.#timer = setTimeout(() => (this.#wake(), this.#redraw()), next - now + 1);
  }
}
