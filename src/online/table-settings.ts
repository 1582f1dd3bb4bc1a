// What a client and a server both know of how a table is run, and of how it is described.
import type { Level } from '../bots/level.js';
import type { Seat } from '../index.js';
import type { Terms } from './deal/evidence.js';

/** How a table is run, whatever its game. */
export interface RoomSettings {
  /** `'full'` deals when the seats are taken. `'ready'` waits until each person has also said that they are ready. */
  readonly start: 'full' | 'ready';
  /** How well its bots play. */
  readonly level: Level;
  /** Whether a watcher may take over a bot's seat during a game, and so see its cards. */
  readonly takeOver: boolean;
  /** After how long a bot plays for a person who is gone; null for never. */
  readonly awaySeconds: number | null;
  /** How long bots wait for a person who may move out of turn; null for as long as the server has them wait. */
  readonly reactionSeconds: number | null;
  /** Whether people may `say` things. */
  readonly chat: boolean;
  /** Whether `listTables` gives it while it has room. */
  readonly listed: boolean;
}

export const USUAL_SETTINGS: RoomSettings = {
  start: 'full',
  level: 'normal',
  takeOver: false,
  awaySeconds: null,
  reactionSeconds: null,
  chat: false,
  listed: false,
};

/** A table, as one sees it from the door. */
export interface TableDescription extends Terms {
  /** For `joinTable`. */
  readonly id: string;
  /** How long a player may take for a move; null for no clock. */
  readonly turnSeconds: number | null;
  /** How it is run. */
  readonly settings: RoomSettings;
  /** Who has each seat. A free one has an empty name. */
  readonly seats: readonly { readonly name: string; readonly bot: boolean }[];
  /** The seats that a newcomer can take now. */
  readonly freeSeats: readonly Seat[];
  /** The seats that play together; null if each plays alone. */
  readonly teams: readonly (readonly Seat[])[] | null;
  /** Whether a game is going on. */
  readonly playing: boolean;
}

/** Something that was said at a table. Show its `name` and `text` as text, and never as HTML. */
export interface ChatLine {
  /** Who said it. */
  readonly name: string;
  /** Their seat at the time; null for a watcher. */
  readonly seat: Seat | null;
  /** What they said. */
  readonly text: string;
  /** When, as the server's `Date.now()` counts. */
  readonly at: number;
}

export const LINES_SHOWN = 100;
export const LINE_LENGTH = 200;
