import type { CardLike } from '../cards/card.js';
import type { Random } from '../random/random.js';
import type { Schema } from './input/schema.js';
import type {
  EndingOf,
  EventOf,
  GameResult,
  GameTypes,
  NamedType,
  OptionsOf,
  PositionInput,
  PositionOf,
  Reader,
  ReasonOf,
  Seat,
} from './types.js';

/**
 * Reports an event. For one that holds a secret, pass a function that gives the event as each
 * reader may see it. The engine gathers events in a replay of its own, when somebody reads them. There
 * it calls the function before `emit` returns; in every other run of the move it never calls it.
 */
export type Emit<Event> = (event: Event | ((reader: Reader) => Event)) => void;

/** What a module may use while it changes the state. */
export interface MoveContext<Event> {
  /** The game's only source of chance. */
  random: Random;
  /** Reports what happens. */
  emit: Emit<Event>;
}

/** What a module gets to start a game. */
export interface SetupContext<Options, Event> extends MoveContext<Event> {
  /** How many seats there are. */
  players: number;
  /** The checked options, filled in and frozen. */
  options: Options;
  /** The module's `version`, or an earlier one when an old save is loaded. */
  rulesVersion: number;
}

/** How a module says that a game came out: a {@link GameResult} whose `winners` is optional. */
export type Outcome<Ending extends string = string> = Omit<GameResult<Ending>, 'winners'> &
  Partial<Pick<GameResult<Ending>, 'winners'>> & {
    /** For search: a sample has stopped at the end of a round, and the match would go on. Only `scores` count then. */
    unfinished?: boolean;
  };

/** Why a move is against the rules. */
export interface Objection<Reason extends string> {
  /** A word for programs, such as `'too-low'`. */
  reason: Reason;
  /** A sentence for the player. It must not depend on anything hidden from them. */
  message: string;
  /** If `message` has values filled in: the same with `{name}` in their places, for a translation. */
  text?: string;
  /** The values for `text`. */
  params?: Readonly<Record<string, string | number>>;
}

/** A module's options. A game gets `defaults`, then its preset, then the user's overrides. */
export interface OptionRules<Options, Preset extends string> {
  /** A value for every option. */
  defaults: Options;
  /** Named sets of values. */
  presets?: Readonly<Record<Preset, Partial<Options>>>;
  /**
   * The options that every save of this game has, which are those of its first release. A save that
   * lacks one is refused. Any other option that a save lacks gets its default.
   */
  inEverySave?: readonly string[];
  /** Checks the merged options. Without one, each value must be of its default's JSON type. */
  schema?: Schema;
  /**
   * Fills in values that depend on the table, and throws an `invalid-options` error for a set that
   * cannot be played. Given its own result as `overrides`, it must give that result again.
   */
  fit?(
    options: Options,
    table: { players: number; preset: Preset | undefined; overrides: Partial<Options> },
  ): Options;
  /**
   * The options that a server runs when a stranger chose these. Set here what makes sure that a game ends, and throw
   * an `invalid-options` error for what is too large.
   */
  forStrangers?(options: Options): Options;
}

/** A game: a plain object of hooks. Make one with {@link defineRules}. */
export interface Rules<T extends GameTypes> {
  /** Names the game in saves. */
  readonly id: string;
  /** How many may play. */
  readonly players: { readonly min: number; readonly max: number };
  /** Raise it when the rules change, and keep the old ones for old saves. By default, 1. */
  readonly version?: number;
  /** The game's options and presets. */
  readonly options?: OptionRules<OptionsOf<T>, NamedType<T, 'preset', never>>;

  /** Whether the highest score or the lowest is best. Without it, search goes by how results rank their scores. */
  readonly best?: 'highest' | 'lowest';
  /** Partners, such as `[[0, 2], [1, 3]]`. Search plays for its team, and `simulate` keeps teams together. */
  readonly teams?: readonly (readonly Seat[])[];

  /** Partners that depend on the table; undefined for none. It takes the place of `teams`. */
  teamsFor?(table: {
    players: number;
    options: OptionsOf<T>;
  }): readonly (readonly Seat[])[] | undefined;
  /** Never set. It lets the compiler infer the game's types from `{ ...rules, view }`. */
  readonly '~types'?: T | object;

  /** Deals, and returns the state. */
  setup(context: SetupContext<OptionsOf<T>, EventOf<T>>): T['state'];
  /** The seat to move. Asked only while there is no result. */
  turn(state: T['state']): Seat;
  /**
   * The seat's moves, no two alike. Asked of any seat while there is no result, so return an empty
   * list for one that may not move now.
   */
  legalMoves(state: T['state'], seat: Seat): readonly T['move'][];
  /** Changes the state by a move that has passed every check. */
  apply(
    state: T['state'],
    seat: Seat,
    move: T['move'],
    context: MoveContext<EventOf<T>>,
  ): undefined;
  /** How the game came out; null while it goes on. */
  result(state: T['state']): Outcome<EndingOf<T>> | null;
  /** All that a seat may know. A spectator's seat is null. */
  view(state: T['state'], seat: Reader): T['view'];

  /**
   * Whether the game waits for this seat, which has moves. One that need not move, such as one that could jump in, only may.
   * The answer must be public. By default, only the seat whose turn it is must move.
   */
  mustMove?(state: T['state'], seat: Seat): boolean;

  /** The shape of moves. What fails it is a `malformed-move`. */
  readonly moveSchema?: Schema;
  /**
   * Objects to a move, or returns null to accept it, listed or not. It is asked of a seat that has
   * moves, about a move that passed `moveSchema`. Without that schema it is asked only about moves
   * with the fields and field types of a listed one.
   */
  check?(state: T['state'], seat: Seat, move: T['move']): Objection<ReasonOf<T>> | null;

  /** The shape of positions. What fails it is an `invalid-position`. */
  readonly positionSchema?: Schema;
  /**
   * The state for a position, as `positionSchema` gives it. Throws an `invalid-position` error if it
   * contradicts itself.
   */
  fromPosition?(
    position: PositionInput<T>,
    context: SetupContext<OptionsOf<T>, EventOf<T>>,
  ): T['state'];
  /** The whole truth, in a form that `fromPosition` accepts. */
  toPosition?(state: T['state']): PositionOf<T>;

  /**
   * For search: a whole new state that agrees with the view of a seat that has moves, with all that
   * the view hides chosen at random. `events`, if the caller has them, are all that the seat has been told, so that
   * the choice can follow what past moves make likely.
   */
  sample?(
    view: T['view'],
    context: { seat: Seat; random: Random; events?: readonly EventOf<T>[] },
  ): T['state'];
  /**
   * For search: a copy of a state that `sample` has just given. No move in one may change the other. Search then samples
   * each guess once, and copies it for each move that it tries. It chooses the same moves, and sooner if copying is faster.
   */
  clone?(state: T['state']): T['state'];
  /**
   * For search: a sensible legal move for a seat that must move, found fast. It should use only what
   * that seat may know, and must not change the state. By default, search picks moves at random.
   */
  quickMove?(state: T['state'], seat: Seat, random: Random): T['move'];

  /** For search, in a game with no `quickMove` and long lists of moves: any legal move of the seat to move, found fast. */
  randomMove?(state: T['state'], seat: Seat, random: Random): T['move'];
  /** Whether a move gives up. A table asks before it makes one, and bots avoid it while they can get anywhere. */
  isLastResort?(move: T['move']): boolean;
  /**
   * For search: the seat's chance of winning, from 0 to 1, which ends a playout that has had `moveCount` moves. Give
   * undefined to play on.
   */
  estimate?(state: T['state'], seat: Seat, moveCount: number): number | undefined;

  /** For `checkRules`: every card in the game, wherever it lies. */
  allCards?(state: T['state']): Iterable<CardLike | string>;
  /** For `checkRules`: the cards that the reader's view and events must not name. */
  hiddenCards?(state: T['state'], seat: Reader): Iterable<CardLike | string>;
}

/** The types of a game about which nothing is known. */
export interface UnknownTypes {
  state: unknown;
  move: unknown;
  view: unknown;
  // The second lets options be written out, and the first lets an interface stand for them.
  options: object | Record<string, unknown>;
  preset: string;
  event: { type: string };
  position: unknown;
  reason: string;
}

/**
 * The rules of any game, for a list of different ones. Its moves and views are `unknown`.
 *
 * @example
 * ```ts
 * import { createGame, type AnyRules } from 'cardtable';
 * import { cleaver } from 'cardtable/cleaver';
 * import { idiot } from 'cardtable/idiot';
 *
 * const games: AnyRules[] = [idiot, cleaver];
 * games.map((rules) => createGame(rules, { players: 2 }).moveCount); // => [0, 0]
 * ```
 */
export type AnyRules = Omit<Rules<UnknownTypes>, 'setup' | 'fromPosition'> & {
  /** For the engine. */
  setup(context: never): unknown;
  /** For the engine. */
  fromPosition?(position: never, context: never): unknown;
};

/**
 * Types a rule module. Name the game's types once, here, and every hook and user gets them.
 *
 * @example
 * ```ts
 * import { createGame, defineRules, rankSeats } from 'cardtable';
 *
 * // Take one or two from the heap. Whoever takes the last one wins.
 * const nim = defineRules<{ state: { heap: number; turn: number }; move: number; view: number }>({
 *   id: 'nim',
 *   players: { min: 2, max: 2 },
 *   setup: () => ({ heap: 7, turn: 0 }),
 *   turn: (state) => state.turn,
 *   legalMoves: (state, seat) => (seat === state.turn ? [1, 2].slice(0, state.heap) : []),
 *   apply(state, seat, taken) {
 *     state.heap -= taken;
 *     state.turn = 1 - seat;
 *   },
 *   result(state) {
 *     const scores = state.turn === 0 ? [0, 1] : [1, 0];
 *     return state.heap > 0 ? null : { reason: 'finished', scores, ranking: rankSeats(scores) };
 *   },
 *   view: (state) => state.heap,
 * });
 *
 * createGame(nim).legalMoves(0); // => [1, 2]
 * ```
 */
export function defineRules<
  T extends GameTypes & { [Key in keyof T]: Key extends keyof GameTypes ? unknown : never },
>(rules: Rules<T>): Rules<T> {
  return rules;
}
