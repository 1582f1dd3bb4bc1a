// One WebSocket, as a guest of a table, with the limits that it is held to.
import { setImmediate as nextTask } from 'node:timers/promises';
import type { Client } from '@colyseus/core';
import type { CardGameError } from '../../../index.js';
import { FRAME, type Message } from '../../protocol.js';
import type { Context } from '../context.js';
import { RateCounter, limitReached } from '../limits.js';
import { problemOf } from '../problems.js';
import type { Guest, Visitor } from '../table/guest.js';

/** How long a connection may take to say hello, and to hear that it is closed, in milliseconds. */
const PATIENCE = { open: 10_000, closed: 3000 };

/** A longer text is sent in pieces of this many characters. */
const PIECE = 16_000;

/** What is needed of the `ws` socket under a Colyseus client. */
interface Socket {
  bufferedAmount: number;
  ping(onWritten: () => void): void;
  terminate(): void;
}

type Text = string | Iterable<string>;

function* piecesOf(text: Text): Generator<string> {
  for (const part of typeof text === 'string' ? [text] : text) {
    for (let start = 0, end; start < part.length; start = end) {
      // Half of a surrogate pair would not survive the way.
      end = start + PIECE + Number((part.codePointAt(start + PIECE - 1) ?? 0) > 0xffff);
      yield part.slice(start, end);
    }
  }
}

export class Connection implements Guest {
  readonly user: Guest['user'];
  readonly address: string;
  key: string | null = null;
  name: string | undefined;
  protocol = 1;
  told: Guest['told'];
  toldStart: Guest['toldStart'];
  toldChat: Guest['toldChat'];
  hasGreeted = false;
  isOpen = true;

  readonly #client: Client;
  readonly #socket: Socket;
  readonly #context: Context;
  readonly #rate = new RateCounter();
  /** The first is being sent in pieces, and the others wait for it. */
  readonly #queue: Text[] = [];
  #queuedBytes = 0;
  #waitingSince = performance.now();
  /** A page of 0.2.0 gets a long game's first update whole. That may be larger than the limit, and must be let through. */
  #largestSent = 0;

  constructor(client: Client, { user, address }: Visitor, context: Context) {
    this.user = user;
    this.address = address;
    this.#client = client;
    this.#socket = client.ref as unknown as Socket;
    this.#context = context;
  }

  /** Counts a message that has come. */
  isTooFast(): boolean {
    return this.#rate.add() > this.#context.settings.limits.messagesPerSecond;
  }

  send(text: Text): void {
    this.#closeIfBehind();
    if (!this.isOpen) return;
    if (this.protocol < 2)
      return this.#sendWhole(typeof text === 'string' ? text : [...text].join(''));
    if (this.#queue.length === 0 && typeof text === 'string' && text.length <= PIECE)
      return this.#sendWhole(text);
    if (this.#queue.push(text) === 1) this.#sendQueue().catch(this.#context.settings.onError);
    else this.#queuedBytes += sizeOf(text);
  }

  refuse(id: number, error: CardGameError): void {
    this.#context.meter.noteRefusal(error.code);
    this.send(JSON.stringify({ reply: { id, ok: false, ...problemOf(error) } } satisfies Message));
  }

  close(reason: CardGameError): void {
    if (!this.isOpen) return;
    this.isOpen = false;
    this.#waitingSince = performance.now();
    this.#sendWhole(JSON.stringify({ closing: problemOf(reason) } satisfies Message));
    this.#client.leave();
  }

  /** Called now and then, to cut a connection that only takes up room. */
  inspect(): void {
    this.#closeIfBehind();
    const isWaiting = !this.isOpen || !this.hasGreeted;
    if (
      isWaiting &&
      performance.now() - this.#waitingSince > PATIENCE[this.isOpen ? 'open' : 'closed']
    )
      this.#socket.terminate();
  }

  #sendWhole(text: string): void {
    this.#largestSent = Math.max(this.#largestSent, text.length);
    this.#client.send(FRAME.whole, text);
  }

  async #sendQueue(): Promise<void> {
    for (let text = this.#queue[0]; text && this.isOpen; text = this.#queue[0]) {
      if (typeof text === 'string' && text.length <= PIECE) this.#sendWhole(text);
      else await this.#sendInPieces(text);
      this.#queue.shift();
      this.#queuedBytes -= sizeOf(this.#queue[0] ?? '');
    }
  }

  async #sendInPieces(text: Text): Promise<void> {
    for (const piece of piecesOf(text)) {
      this.#client.send(FRAME.piece, piece);
      // Colyseus cuts a client that answers no ping, and its own pings may wait behind megabytes.
      await new Promise<void>((resolve) => this.#socket.ping(resolve));
      await nextTask();
      if (!this.isOpen) return;
    }
    this.#client.send(FRAME.endOfPieces);
  }

  #closeIfBehind(): void {
    const { limits } = this.#context.settings;
    if (
      this.#socket.bufferedAmount + this.#queuedBytes >
      limits.queuedBytes + Math.max(this.#largestSent, 3 * PIECE)
    )
      this.close(limitReached(limits, 'queuedBytes'));
  }
}

/** A text in parts has not been made yet, and counts as one piece. */
const sizeOf = (text: Text): number => (typeof text === 'string' ? text.length : PIECE);
