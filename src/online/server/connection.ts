// One WebSocket, as a guest of a table, with the limits that it is held to.
import type { Client } from '@colyseus/core';
import type { CardGameError, Seat } from '../../index.js';
import type { Message } from '../protocol.js';
import { RateCounter, limitReached, type Limits } from './limits.js';
import { problemOf } from './problems.js';
import type { Guest } from './table/messages.js';

/** How long a connection may take to find its place, and to hear that it is closed, in milliseconds. */
const PATIENCE = { open: 10_000, closed: 3000 };

/** What is needed of the `ws` socket under a Colyseus client. */
interface Socket {
  bufferedAmount: number;
  terminate(): void;
}

export class Connection implements Guest {
  seat: Seat | null = null;
  protocol = 1;
  told: Guest['told'];
  hasGreeted = false;
  isOpen = true;

  readonly #client: Client;
  readonly #socket: Socket;
  readonly #limits: Limits;
  readonly #rate = new RateCounter();
  #waitingSince = performance.now();
  /** A long game's first update may be larger than the limit, and must be let through. */
  #largestSent = 0;

  constructor(client: Client, limits: Limits) {
    this.#client = client;
    this.#socket = client.ref as unknown as Socket;
    this.#limits = limits;
  }

  /** Counts a message that has come. */
  isTooFast(): boolean {
    return this.#rate.add() > this.#limits.messagesPerSecond;
  }

  send(text: string): void {
    if (this.#isBehind) this.close(limitReached(this.#limits, 'queuedBytes'));
    if (!this.isOpen) return;
    this.#largestSent = Math.max(this.#largestSent, text.length);
    this.#client.send(0, text);
  }

  refuse(id: number, error: CardGameError): void {
    this.send(JSON.stringify({ reply: { id, ok: false, ...problemOf(error) } } satisfies Message));
  }

  close(reason: CardGameError): void {
    if (!this.isOpen) return;
    this.isOpen = false;
    this.#waitingSince = performance.now();
    this.#client.send(0, JSON.stringify({ closing: problemOf(reason) } satisfies Message));
    this.#client.leave();
  }

  /** Called now and then, to cut a connection that only takes up room. */
  inspect(): void {
    if (this.#isBehind) this.close(limitReached(this.#limits, 'queuedBytes'));
    const isWaiting = !this.isOpen || !this.told;
    if (
      isWaiting &&
      performance.now() - this.#waitingSince > PATIENCE[this.isOpen ? 'open' : 'closed']
    )
      this.#socket.terminate();
  }

  get #isBehind(): boolean {
    return this.#socket.bufferedAmount > this.#limits.queuedBytes + this.#largestSent;
  }
}
