import type { CardCode } from '../cards/card.js';
import type { ShownCard } from '../cards/hidden.js';

/** A place at the table, counted from 0. */
export type Seat = number;

/** Whom something is shown to: a seat, or null for a spectator. */
export type Reader = Seat | null;

/** The types that a game's author names once, and that every user of the game gets inferred. */
export interface GameTypes {
  /** The whole truth, in any form. The module changes it in place. */
  state: unknown;
  /** A move, as plain JSON. */
  move: unknown;
  /** What one reader may know, as plain JSON. */
  view: unknown;
  /** The options, with every value filled in. */
  options?: object;
  /** The names of the presets. */
  preset?: string;
  /** What the module emits. By default, {@link CardsEvent}. */
  event?: { type: string };
  /** The whole truth, as plain JSON. */
  position?: unknown;
  /** A position as users may write it, with fields left out. By default, `position`. */
  positionInput?: unknown;
  /** The words for why a move is illegal. */
  reason?: string;
  /** The words for how a game ended. By default, any string. */
  ending?: string;
}

/** The type that `T` names under `Key`, or `Default` if it names none. */
export type NamedType<
  T extends GameTypes,
  Key extends keyof GameTypes,
  Default,
> = Key extends keyof T ? Exclude<T[Key], undefined> : Default;

/** A game's options, with every value filled in. */
export type OptionsOf<T extends GameTypes> = NamedType<T, 'options', Record<string, never>>;

/** A game's options as users give them: a preset, and values that replace the preset's. */
export type OptionsInput<T extends GameTypes> = 'options' extends keyof T
  ? Partial<OptionsOf<T>> & {
      /** The set of rules to start from. */
      preset?: NamedType<T, 'preset', never>;
    }
  : Record<string, never>;

/** A game's position. */
export type PositionOf<T extends GameTypes> = NamedType<T, 'position', never>;

/** A game's position as users may write it. */
export type PositionInput<T extends GameTypes> = NamedType<T, 'positionInput', PositionOf<T>>;

/** What a game's module emits. */
export type EventOf<T extends GameTypes> = NamedType<T, 'event', CardsEvent>;

/** A game's words for why a move is illegal. */
export type ReasonOf<T extends GameTypes> = NamedType<T, 'reason', never>;

/** A game's words for how it ended. */
export type EndingOf<T extends GameTypes> = NamedType<T, 'ending', string>;

/** Somewhere that cards lie. */
export interface Place<Zone extends string = string, Cell extends string = string> {
  /** The kind of place, such as `'stock'` or `'hand'`. */
  zone: Zone;
  /** Whose it is, if each seat has one. */
  seat?: Seat;
  /** Which of several zones of one name. */
  slot?: number;
  /** Where on a board. */
  cell?: Cell;
  /** Where in a row of cards. */
  index?: number;
}

/** Cards moved. Every game tells it in this form, so one piece of code can animate them all. */
export interface CardsEvent<
  Cause extends string = string,
  Where extends Place = Place,
  Code extends string = CardCode,
> {
  /** Marks the event. */
  type: 'cards';
  /** Why they moved, such as `'draw'`. */
  cause: Cause;
  /** Where they were. */
  from: Where;
  /** Where they went. */
  to: Where;
  /** The cards, in the order moved. */
  cards: ShownCard<Code>[];
}

/** An event as {@link Game.events} gives it. */
export type GameEvent<Event> = Event & {
  /** Its place among the game's events, from 0. */
  index: number;
  /** The move that caused it, from 0; null in the set-up. */
  moveIndex: number | null;
};

/** How a game came out. */
export interface GameResult<Ending extends string = string> {
  /** How it ended, such as `'finished'`. */
  reason: Ending;
  /** The first group of `ranking`, unless the game says otherwise: a lost patience has none. */
  winners: Seat[];
  /** Best first, with equals together in seat order. */
  ranking: Seat[][];
  /** By seat, in the game's own unit. */
  scores: number[];
}

/** A move, and who made it. */
export interface MoveRecord<Move> {
  /** The seat that moved. */
  seat: Seat;
  /** What it did. */
  move: Move;
}
