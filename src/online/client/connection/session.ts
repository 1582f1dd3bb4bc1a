// Keeps a link to a table for as long as it is wanted. A request is sent again on each new link until it is answered,
// which is safe because the server takes none of them twice.
import { CardGameError } from '../../../index.js';
import { HOOK_FAILED, type Answer, type Message, type Request } from '../../protocol.js';
import type { Link, LinkEvents } from './link.js';

export const HELLO_ID = 1;
/** A first connection is tried this many times, since the server may have given the seat and lost the reply. */
const FIRST_TRIES = 4;
/** In milliseconds. */
const [SHORTEST_WAIT, LONGEST_WAIT] = [100, 3000];

export interface SessionEvents {
  onMessage(message: Message): void;
  onStatus(): void;
}

interface Pending {
  request: Request;
  settle(outcome: Answer | CardGameError): void;
}

export class Session {
  status: 'connected' | 'reconnecting' | 'closed' = 'reconnecting';
  error: CardGameError | null = null;

  readonly #open: (events: LinkEvents) => Link;
  readonly #hello: () => Request;
  readonly #events: SessionEvents;
  readonly #pending = new Map<number, Pending>();
  #link: Link | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #lastId = HELLO_ID;
  #failures = 0;
  #wasConnected = false;

  constructor(open: (events: LinkEvents) => Link, hello: () => Request, events: SessionEvents) {
    this.#open = open;
    this.#hello = hello;
    this.#events = events;
    this.#connect();
  }

  /** `settle` is called as the answer arrives, before the rest of its message is told. */
  ask(request: Request, settle: Pending['settle']): void {
    if (this.status === 'closed') return settle(this.#whyClosed());
    this.#pending.set(++this.#lastId, { request, settle });
    this.#send(this.#lastId);
  }

  close(error: CardGameError | null = null): void {
    if (this.status === 'closed') return;
    [this.status, this.error] = ['closed', error];
    clearTimeout(this.#timer);
    this.#link?.close();
    this.#settleAll(this.#whyClosed());
  }

  #whyClosed(): CardGameError {
    return this.error ?? new CardGameError('unavailable', 'You have left this table.');
  }

  #settleAll(error: CardGameError): void {
    for (const { settle } of this.#pending.values()) settle(error);
    this.#pending.clear();
  }

  #send(id: number): void {
    const pending = this.#pending.get(id);
    if (pending && this.status === 'connected') this.#link?.send({ id, ...pending.request });
  }

  #connect(): void {
    this.#link = this.#open({
      onOpen: () => this.#link?.send({ id: HELLO_ID, ...this.#hello() }),
      onMessage: (message) => this.#receive(message),
      onLost: (error) => this.#lose(error),
    });
  }

  #receive(message: Message): void {
    const { reply } = message;
    if (reply?.id === HELLO_ID) {
      if (!reply.ok) {
        this.close(new CardGameError('bad-message', reply.message));
        return this.#events.onStatus();
      }
      [this.status, this.error, this.#failures, this.#wasConnected] = ['connected', null, 0, true];
      for (const id of this.#pending.keys()) this.#send(id);
    } else if (reply && !reply.ok && reply.reason === 'messagesPerSecond') {
      setTimeout(() => this.#send(reply.id), 250);
    } else if (reply) {
      this.#pending.get(reply.id)?.settle(reply);
      this.#pending.delete(reply.id);
    }
    this.#events.onMessage(message);
  }

  #lose(error: CardGameError): void {
    if (error.reason === 'messageBytes') this.#settleAll(error);
    // For a player who has been at the table, a crowded server is only a reason to wait.
    const isCrowded = error.code === 'limit-reached' && error.reason !== 'movesPerTable';
    const mayPass = this.#wasConnected
      ? error.code === 'unavailable' || isCrowded
      : error.code === 'unavailable' &&
        error.reason !== HOOK_FAILED &&
        this.#failures + 1 < FIRST_TRIES;
    if (mayPass) {
      [this.status, this.error] = ['reconnecting', error];
      // Clients that were cut off together should not all come back together.
      const jitter = 0.5 + (crypto.getRandomValues(new Uint8Array(1))[0] as number) / 512;
      const wait = Math.min(LONGEST_WAIT, SHORTEST_WAIT * 2 ** this.#failures++);
      this.#timer = setTimeout(() => this.#connect(), jitter * wait);
    } else {
      this.close(error);
    }
    this.#events.onStatus();
  }
}
