// What a game's rules see: the table, and its zones.
import type { Card, CardLike, Random, Seat, Wording } from '../../index.js';
import type { ZoneDeclarations } from './declarations.js';

/** Where a zone is: its name, with its seat and its slot if it has them. */
export interface ZonePlace<Name extends string = string> {
  /** The zone's name. */
  zone: Name;
  /** Whose it is, if each seat has one. */
  seat?: Seat;
  /** Which of several it is. */
  slot?: number;
}

/** Everyone sees `'shown'` cards on their way. `'face-up'` ones also stay so until they next move. */
export type How = 'shown' | 'face-up';

/** A card, its code, or a list of either. */
export type OneOrMore<C extends CardLike> = C | C['code'] | Iterable<C | C['code']>;

/** The underside of a zone, as a target for `move`, `draw` and `moveAll`. */
export interface Underside<C extends CardLike> {
  /** For the kit. */
  readonly '~of': Zone<C>;
}

/** Cards that lie together. Only `setup` and a move's `do` may change one. Of twins, the topmost is meant. */
export interface Zone<C extends CardLike = Card, Name extends string = string> extends Iterable<C> {
  /** The cards, from bottom to top, as a new list. */
  readonly cards: C[];
  /** How many cards there are. */
  readonly size: number;
  /** The top card; undefined if there is none. */
  readonly top: C | undefined;
  /** The bottom card; undefined if there is none. */
  readonly bottom: C | undefined;
  /** As a target, it puts cards at the bottom: each drawn card beneath the last, and any others in their order. */
  readonly under: Underside<C>;
  /** The cards that everyone sees, from bottom to top. */
  readonly faceUp: C[];
  /** Where this zone is, as moves and events name it. */
  readonly place: Readonly<ZonePlace<Name>>;
  /** Whether this card, or a card with this code, is here. */
  has(card: C | C['code']): boolean;
  /**
   * The cards that pass the test, from bottom to top. From an `'owner'` zone they come in the order of
   * the deck, so that moving them does not show how the hand was held.
   */
  filter(test: (card: C) => unknown): C[];

  /** Moves top cards one by one, as many as there are, and returns them. From an `'owner'` zone it takes random ones. */
  draw(count: number, to: Zone<C> | Underside<C>, how?: How): C[];
  /** Gives that many cards to each seat that is still in, one at a time from the lowest, while they last. */
  deal(count: number, to: (seat: Seat) => Zone<C>, how?: How): void;
  /** Moves these cards onto another zone, in the order given. */
  move(cards: OneOrMore<C>, to: Zone<C> | Underside<C>, how?: How): void;
  /** Moves every card onto another zone, and keeps their order. */
  moveAll(to: Zone<C> | Underside<C>, how?: How): void;
  /** Exchanges two zones' cards, unseen if both are hidden. */
  swap(other: Zone<C>): void;
  /** Shuffles the cards, and turns down any that were face up. */
  shuffle(): void;
  /** Gives these seats, or everyone, a look at these cards. */
  show(cards: OneOrMore<C>, seats?: Seat | Iterable<Seat>): void;
  /** Turns these cards face up where they lie. */
  turnUp(cards: OneOrMore<C>): void;
  /** Says that play has shown everyone that no card now here passes the test. A false claim throws. */
  lacks(test: (card: C) => unknown): void;
  /** Says that play has shown everyone that some card now here passes the test. A false claim throws. */
  holds(test: (card: C) => unknown): void;
}

/** How rules reach a zone of each kind. */
export interface ZoneAccess<Z> {
  shared: Z;
  perSeat: (seat: Seat) => Z;
  several: (slot: number) => Z;
  severalPerSeat: (seat: Seat, slot: number) => Z;
}

/** What a table has beside its zones. */
export interface TableMembers<Vars, Options> {
  /** The game's variables. Everyone sees them. */
  vars: Vars;
  /** The seat to move, unless seats are waited for. */
  turn: Seat;
  /** The options, with every value filled in. */
  readonly options: Readonly<Options>;
  /** The game's `version`, or an earlier one when an old save is loaded. */
  readonly rulesVersion: number;
  /** How many seats there are. */
  readonly players: number;
  /** Every seat, from 0. */
  readonly seats: Seat[];
  /** The number of this round, from 0. */
  readonly round: number;
  /** Each seat's score from earlier rounds. */
  readonly totals: number[];
  /** The game's only source of chance, for `setup`, `do` and `quickMove`. */
  readonly random: Random;
  /** The seats that have yet to move in a wait. */
  readonly waiting: Seat[];
  /** Each seat's score in this round so far. */
  readonly scores: number[];
  /** The seats that are still in. */
  readonly active: Seat[];
  /** The seats that went out in this round, in that order. */
  readonly out: Seat[];
  /** The seats that are out of the game: a list for each round in which some went. */
  readonly eliminated: Seat[][];
  /** The seat so many steps round the table from `seat`, which by default is `turn`. It passes over seats that are out. */
  next(seat?: Seat, steps?: number): Seat;
  /** The other seats that are still in, in order from the next one. */
  others(seat: Seat): Seat[];
  /** Each of these seats that is still in is to make one move, in any order. An empty list ends the wait. */
  waitFor(seats: Iterable<Seat>): void;
  /** Adds a public line to the log. Given a seat, it follows that seat's name, unless it uses `{who}`. */
  say(text: Wording, seat?: Seat): void;
  /** Adds points to the score of a seat, or of each of several, with one line in the log. */
  score(seats: Seat | readonly Seat[], points: number, why?: Wording): void;
  /** Takes a seat out of this round. It must not be left with the turn. */
  sitOut(seat: Seat): void;
  /** Takes a seat out of the game. It ranks below all who stay, and the game ends with a round that leaves one seat or team. */
  eliminate(seat: Seat): void;
  /** Ends the round once the action returns. Any `scores` are added to the round's. By default the best total wins. */
  end(scores?: readonly number[], winners?: readonly Seat[]): void;
}

/**
 * What every function of a game gets as `t`: the zones by their names, and the rest of the table. Name
 * it for a helper function, as in `Table<typeof zones, typeof vars>`.
 *
 * | member | |
 * | --- | --- |
 * | `t.stock`, `t.hand(seat)`, `t.column(slot)`, `t.grid(seat, slot)` | each {@link Zone} |
 * | `vars`, `turn` | to read and to assign |
 * | `options`, `rulesVersion`, `players`, `seats`, `round`, `totals`, `random`, `waiting` | to read |
 * | `scores`, `active`, `out`, `eliminated` | to read |
 * | `next(seat?, steps?)`, `others(seat)` | seats round the table |
 * | `waitFor(seats)`, `say(text, seat?)`, `score(seats, points, why?)`, `sitOut(seat)`, `eliminate(seat)`, `end(scores?, winners?)` | to act |
 */
export type Table<
  Zones extends ZoneDeclarations,
  Vars = object,
  Options = object,
  C extends CardLike = Card,
> = {
  readonly [Name in keyof Zones]: ZoneAccess<Zone<C, keyof Zones & string>>[Zones[Name]['kind']];
} & Omit<TableMembers<Vars, Options>, keyof Zones>;
