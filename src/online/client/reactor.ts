// The client's side of the time to react: it keeps the deadline, and sends holds no faster than a server takes them.

/** The least time between two holds, in milliseconds. A page may ask for one with every move of a finger. */
const HOLD_INTERVAL = 200;

type Send = (type: 'hold' | 'decline', revision: number) => void;

/** It sends only while the server says that bots wait, so a server of 0.2.0 gets no request that it does not know. */
export class Reactor {
  /** As `Date.now()` counts here. */
  deadline: number | undefined;

  readonly #send: Send;
  /** Runs for a while after each hold that is sent. */
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** The revision of a hold that came too soon, and is sent when the timer runs out. */
  #heldBack: number | undefined;
  /** The revision at which the chance was last declined. Once is enough. */
  #declined: number | undefined;

  constructor(send: Send) {
    this.#send = send;
  }

  /** Null if the bots do not wait. */
  noteTimeLeft(milliseconds: number | null): void {
    this.deadline = milliseconds === null ? undefined : Date.now() + milliseconds;
    if (milliseconds !== null) return;
    clearTimeout(this.#timer);
    this.#timer = this.#heldBack = this.#declined = undefined;
  }

  hold(revision: number): void {
    if (this.deadline === undefined) return;
    this.#heldBack = this.#timer === undefined ? undefined : revision;
    if (this.#timer !== undefined) return;
    this.#send('hold', revision);
    this.#timer = setTimeout(() => {
      this.#timer = undefined;
      if (this.#heldBack !== undefined) this.hold(this.#heldBack);
    }, HOLD_INTERVAL);
  }

  decline(revision: number): void {
    if (this.deadline === undefined || this.#declined === revision) return;
    this.#declined = revision;
    this.#send('decline', revision);
  }
}
