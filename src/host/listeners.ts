import { requireType } from '../engine/input/read.js';

/** Those who follow a client. One that throws harms no other. */
export class Listeners {
  readonly #subscriptions = new Set<{ listener: () => void }>();
  readonly #report: (error: unknown) => void;

  constructor(report: (error: unknown) => void) {
    this.#report = report;
  }

  /** Gives the function that stops it. One function may be added twice, and each is stopped by itself. */
  add(listener: () => void): () => void {
    requireType('listener', listener, 'function');
    const subscription = { listener };
    this.#subscriptions.add(subscription);
    return () => void this.#subscriptions.delete(subscription);
  }

  tell(): void {
    for (const subscription of [...this.#subscriptions]) {
      try {
        if (this.#subscriptions.has(subscription)) subscription.listener();
      } catch (error) {
        this.#report(error);
      }
    }
  }

  clear(): void {
    this.#subscriptions.clear();
  }
}
