// What a client and a server say to each other. Each message is one JSON text.
import type { ErrorCode, Refusal, Seat, Snapshot } from '../index.js';
import type { Proof, Terms } from './deal/evidence.js';

/**
 * What a client says that it speaks. One of 0.2.0 says nothing, which counts as 1, and a server of 0.2.0 takes no notice.
 * From 2 on, a client is told `kit` and `reactionLeft`, and gets the `vars` and `out` of a kit game's `round` event.
 */
export const PROTOCOL = 2;

export type Request =
  /** The first on a connection. With no token it is a spectator's. `game` is the one that it expects. */
  | { type: 'hello'; token?: string; name?: string; game?: string; protocol?: number }
  /** `number` is that of the game that is to be dealt. */
  | { type: 'ready'; number: number; contribution: string }
  | { type: 'start'; number: number }
  | { type: 'move'; move: unknown; revision: number }
  /** For a seat that bots wait for. The revision keeps a late one from counting for the next chance. */
  | { type: 'hold' | 'decline'; revision: number }
  | { type: 'ping' };

export interface Problem extends Pick<Refusal, 'text' | 'params'> {
  code: ErrorCode | 'stale';
  reason?: string;
  message: string;
}

/** `moveIndex` is where a move stands in its game. */
export type Answer = { ok: true; moveIndex?: number } | ({ ok: false } & Problem);

/** What changes seldom. */
export interface TableNews extends Terms {
  /** Whether the game is made with the kit. It is missing unless both sides speak protocol 2. */
  kit?: boolean;
  turnSeconds: number | null;
  /** The reader's own, even during a game that it sits out. */
  seat: Seat | null;
  seats: Snapshot['seats'];
  mayStart: boolean;
  /** The number of the game that the updates show, from 0; null if they show none. */
  shown: number | null;
  /** The game that is to be dealt, while none is being played. */
  next: { number: number; hash: string; ready: boolean[] } | null;
}

/** A snapshot with only the new events, from `firstEvent` on. Clocks differ, so it has the time left and no deadline. */
export type Update = Omit<Snapshot, 'seats' | 'deadline' | 'reactionDeadline'> & {
  firstEvent: number;
  timeLeft: number | null;
  /** Set if the view had the table's `options`, which are left out since they never change. */
  hasOptions?: true;
  /** In the update that has the result. */
  proof?: Proof;
};

export interface Message {
  table?: TableNews;
  update?: Update;
  /**
   * How many more milliseconds the bots wait for this seat; null once they do not. An update without it also ends the
   * wait. It is no part of the update, since it changes between moves and no witness covers it.
   */
  reactionLeft?: number | null;
  /** `id` is that of the request. */
  reply?: Answer & { id: number };
  /** Why the server is about to close the connection. */
  closing?: Problem;
}
