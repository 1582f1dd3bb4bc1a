// What a game may say of how it is shown. None of it changes play.
import type { CardLike, Reader, Seat, Suit, Wording } from '../../index.js';
import type { CardFace } from '../../look/types.js';
import type { OptionWords } from '../../words/words.js';
import type { ZoneDeclarations } from './declarations.js';
import type { MoveDefinitions, Scalar } from './moves.js';
import type { Zone } from './table.js';

/** Texts, of which those that are false, null or undefined are dropped. */
export type Wordings = readonly (Wording | false | null | undefined)[];

/** How a zone is shown. `zone` is the one that is asked about, of those that have this name. */
export interface ZoneDisplay<T, C extends CardLike, ZoneName extends string> {
  /** Its name. */
  label?: Wording | ((t: T, zone: Zone<C, ZoneName>) => Wording);
  /** A short text in place of its count. */
  badge?: Wording | ((t: T, zone: Zone<C, ZoneName>) => Wording | false | null | undefined);
  /** How its cards lie. In a `trick`, each lies in front of its player. */
  shape?: 'stack' | 'row' | 'column' | 'hand' | 'trick';
  /** The cards that the reader sees, in order; or in groups, which are drawn apart. */
  sort?(t: T, cards: C[]): readonly C[] | readonly (readonly C[])[];
  /** How many top cards of a stack show, or how many cards a row has places for. */
  fan?: number | ((t: T, zone: Zone<C, ZoneName>) => number);
  /** How many slots make a row. */
  columns?: number;
  /** Each slot lies across the same slot of this zone. */
  over?: ZoneName;
  /** True, or `'empty'` for each slot while it has no card. It still shows while it can be chosen. */
  hidden?: boolean | 'empty' | ((t: T, zone: Zone<C, ZoneName>) => boolean | 'empty');
}

/** How a move is offered and told. `picked` has the choices that the player has made so far. */
export interface MoveDisplay<T, C extends CardLike, Picked> {
  /** Its button. A choice that it does not read is added to it. */
  label?: Wording | ((t: T, me: Seat, picked: Partial<Picked>) => Wording);
  /** What the player is told while it is on offer or half made. */
  prompt?:
    Wording | ((t: T, me: Seat, picked: Partial<Picked>) => Wording | false | null | undefined);
  /** The name of each value of a `.choose`, and of each suggestion of a `.number`. */
  values?: {
    [Name in keyof Picked as Picked[Name] extends Scalar ? Name : never]?: (
      value: Picked[Name],
      t: T,
      me: Seat,
    ) => Wording;
  };
  /** Its line in the log: a message with each choice as a param, which follows the name unless it uses `{who}`. False for none. */
  told?: Wording | false;
  /** The zone on which a tap begins the move. */
  tap?(t: T, me: Seat): Zone<C> | undefined;
  /** The zone that its cards are put on, if it chooses none. */
  drop?(t: T, me: Seat, picked: Partial<Picked>): Zone<C> | undefined;
  /** True: the table makes it when it is the only move. As a function: whenever that says so. */
  auto?: boolean | ((t: T, me: Seat, picked: Picked) => boolean);
}

/** A move's choices, as the game's functions get them. */
type ChoicesOf<Move> = Move extends { withRule(message: never, test: infer Test): unknown }
  ? Test extends (t: never, me: Seat, picked: infer Picked) => unknown
    ? Picked
    : never
  : Record<string, unknown>;

/** The names of the zones that belong to no seat. */
export type SharedName<Zones extends ZoneDeclarations> = {
  [Name in keyof Zones & string]: Zones[Name]['kind'] extends 'perSeat' | 'severalPerSeat'
    ? never
    : Name;
}[keyof Zones & string];

/**
 * How a game is shown. Its functions get a `t` that is made from the reader's view: `size` is true, `cards` has only
 * those that the reader sees, and `top` is undefined if that card is hidden. `me` is null for a spectator.
 *
 * @typeParam T - The table.
 */
export interface Display<
  T,
  Zones extends ZoneDeclarations,
  Moves extends MoveDefinitions,
  Options,
  Preset extends string,
  C extends CardLike,
> {
  /** Rows of shared zones, for the middle. `''` leaves a gap, and zones that it leaves out follow in a last row. */
  layout?: readonly (readonly (SharedName<Zones> | '')[])[];
  /** By the zone's name. */
  zones?: { [Name in keyof Zones]?: ZoneDisplay<T, C, keyof Zones & string> };
  /** By the move's name. */
  moves?: { [Type in keyof Moves]?: MoveDisplay<T, C, ChoicesOf<Moves[Type]>> };
  /** Texts for the middle. With this or `notes`, no variable is shown by itself. */
  signs?(t: T, me: Reader): Wordings;
  /** The first sign of a game of several rounds, in place of "Round 1". */
  round?(t: T): Wording;
  /** Texts for a seat's plate. */
  notes?(t: T, seat: Seat, me: Reader): Wordings;
  /** The seat that has the button. */
  dealer?(t: T): Seat | null | undefined;
  /** The suit to show by the pile. */
  suit?(t: T): Suit | { name: Wording; color?: string } | null | undefined;
  /** The number on a plate and on the sheet, such as chips. By default it is the total plus `t.scores`. */
  total?(t: T, seat: Seat): number;
  /** The first line of a round's sheet, in place of who won it. */
  headline?(t: T, scores: number[], me: Reader): Wording | false | null | undefined;
  /** Why the game has ended, for its last sheet. */
  ending?(t: T, me: Reader): Wording | false | null | undefined;
  /** A message for a score, with the param `n`. */
  unit?: string;
  /** The face of a card of the game's own; undefined for the usual one. */
  card?(card: C): CardFace | undefined;
  /** The paragraphs of "How to play" under these options, unless the definition has a `help`. */
  help?(options: Options): Wordings;
  /** For a form. */
  options?: { [Name in keyof Options]?: OptionWords };
  /** The name of each preset, for a form. */
  presets?: { [Name in Preset]?: string };
}
