// What a client and a server say to each other. Each message is one JSON text.
import type { ErrorCode, Refusal, Seat, Snapshot } from '../index.js';
import type { Proof, Terms } from './deal/evidence.js';
import type { ChatLine, RoomSettings } from './table-settings.js';

/**
 * What a client says that it speaks. One of 0.2.0 says nothing, which counts as 1, and a server of 0.2.0 takes no notice.
 * From 2 on, a client is told `kit`, `room`, `chat`, `standIns` and `reactionLeft`, gets the `vars` and `out` of a kit
 * game's `round` event, and takes a long message in pieces.
 */
export const PROTOCOL = 2;

/** The types of Colyseus message. A long text comes in pieces, so that a slow link is seen to be alive. */
export const FRAME = { whole: 0, piece: 1, endOfPieces: 2 };

/** The `reason` of an `unavailable` that comes from a site's hook. No seat was given. */
export const HOOK_FAILED = 'hook';

/** The first request on a connection. With no token it is a watcher's. */
export interface Hello {
  type: 'hello';
  protocol?: number;
  token?: string;
  name?: string;
  /** The one that it expects. */
  game?: string;
  /** These three are as for `joinTable`. */
  seat?: Seat;
  resume?: boolean;
  handOver?: string;
  /** The client has been here, so if it has lost its seat meanwhile, it watches. */
  again?: boolean;
  /** How many events it has already, of which game and as which reader. */
  known?: { number: number; seat: Seat | null; events: number };
}

/** What a person does to the table. A watcher's `sit` brings the token that is to hold the seat. */
export type Action =
  | { type: 'sit'; seat: Seat; token: string }
  | { type: 'stand' }
  | { type: 'unready' }
  | { type: 'setSeat'; seat: Seat; to: 'free' | 'bot' }
  | { type: 'changeGame'; game: string; players?: number; options?: object }
  | { type: 'say'; text: string };

export type Request =
  | Hello
  /** The nonce is stored with the action, so one that is sent again counts once. */
  | (Action & { nonce: string })
  /** `number` is that of the game that is to be dealt, and `hash` that of the secret which the client was shown. */
  | { type: 'ready'; number: number; contribution: string; hash?: string }
  | { type: 'start'; number: number }
  | { type: 'move'; move: unknown; revision: number }
  /** For a seat that bots wait for. The revision keeps a late one from counting for the next chance. */
  | { type: 'hold' | 'decline'; revision: number }
  | { type: 'handOver' }
  /** Its answer comes behind all that the server has to tell. */
  | { type: 'sync' }
  | { type: 'ping' };

export interface Problem extends Pick<Refusal, 'text' | 'params'> {
  code: ErrorCode | 'stale';
  reason?: string;
  message: string;
}

export interface Accepted {
  ok: true;
  /** Where a move stands in its game. */
  moveIndex?: number;
  /** For `handOver`. */
  deviceCode?: string;
  /** For `ready`: the seat has another device's contribution to this secret, and that one stands. */
  isForestalled?: true;
}

export type Answer = Accepted | ({ ok: false } & Problem);

/** What a server of 0.2.0 does not tell. */
export interface RoomNews {
  opener: Seat | null;
  watchers: number;
  wins: number[];
  /** Whether somebody else has taken the reader's seat away. */
  removed: boolean;
  /** Whether the reader's seat belongs to a user, and not to a token. */
  hasUsers: boolean;
  /** Of the game that is shown: the hash of its secret, the seats that were dealt to bots, and who plays each now, or did last. */
  dealt: { hash: string; bots: Seat[]; names: string[] } | null;
}

/** Between games, they are those of the next. The optional ones are missing unless both sides speak protocol 2. */
export interface TableTerms extends Terms {
  turnSeconds: number | null;
  /** Whether the game is made with the kit. */
  kit?: boolean;
  settings?: RoomSettings;
  teams?: Seat[][] | null;
}

/** What changes seldom. */
export interface TableNews extends TableTerms {
  room?: RoomNews;
  /** The reader's own, even during a game that it sits out. */
  seat: Seat | null;
  seats: Snapshot['seats'];
  mayStart: boolean;
  /** The number of the game that the updates show, from 0; null if they show none. */
  shown: number | null;
  /** The game that is to be dealt, while none is being played. */
  next: { number: number; hash: string; ready: boolean[] } | null;
}

/** A snapshot with only the new `standIns`, and the events from `firstEvent` on. Clocks differ, so it has the time left and no deadline. */
export type Update = Omit<Snapshot, 'seats' | 'deadline' | 'reactionDeadline'> & {
  firstEvent: number;
  timeLeft: number | null;
  /** Set if the view had the table's `options`, which are left out since they never change. */
  hasOptions?: true;
  /** In the update that has the result. */
  proof?: Proof;
};

export interface Message {
  /** From protocol 2 on, it has the terms only if they are new to this connection. */
  table?: Partial<TableTerms> & Omit<TableNews, keyof TableTerms>;
  update?: Update;
  /**
   * How many more milliseconds the bots wait for this seat; null once they do not. An update without it also ends the
   * wait. It is no part of the update, since it changes between moves and no witness covers it.
   */
  reactionLeft?: number | null;
  /** New lines, or with `isWhole` all that the reader is to have. */
  chat?: { lines: ChatLine[]; isWhole: boolean };
  /** `id` is that of the request. */
  reply?: Answer & { id: number };
  /** Why the server is about to close the connection. */
  closing?: Problem;
}
