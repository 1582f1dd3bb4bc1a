// Keeps the bots waiting while the player has yet to see a chance to move out of turn, or is in the middle of taking it.
import type { Client } from '../../index.js';

/** In milliseconds. */
const RENEW_EVERY = 400;

export class Reaction {
  readonly #client: Client;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(client: Client) {
    this.#client = client;
  }

  /** Call it after each change, with a function that tells whether the player needs more time now. */
  follow(needsTime: () => boolean): void {
    if (this.#timer !== undefined) return;
    if (this.#client.snapshot.reactionDeadline === undefined || !needsTime()) return;
    this.#timer = setTimeout(() => {
      this.#timer = undefined;
      this.follow(needsTime);
    }, RENEW_EVERY);
    this.#client.hold?.();
  }

  stop(): void {
    clearTimeout(this.#timer);
  }
}
