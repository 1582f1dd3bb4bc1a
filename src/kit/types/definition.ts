import type { AnyRules, Card, CardLike, Objection, OptionRules, Rules, Seat } from '../../index.js';
import type { Display } from './display.js';
import type {
  HasSealed,
  KitChoice,
  KitReason,
  MoveBuilder,
  MoveDefinitions,
  MoveOf,
} from './moves.js';
import type { KitEvent, KitPosition, KitPositionInput, KitView } from './json.js';
import type { ZoneDeclarations } from './declarations.js';
import type { Table } from './table.js';

/**
 * A game as its author writes it, for {@link defineGame}. The compiler reads it from the top, so put
 * `options` and `deck` before the functions that use them, and `quickMove` and `display` after `moves`.
 */
export interface GameDefinition<
  Zones extends ZoneDeclarations,
  Moves extends MoveDefinitions,
  Vars extends object = Record<never, never>,
  Options extends object = Record<never, never>,
  Preset extends string = never,
  C extends CardLike = Card,
  QuickMove = MoveOf<Moves> | undefined,
> {
  /** Names the game in saves. */
  id: string;
  /** Raise it when the rules change, and keep the old ones for old saves. By default, 1. */
  version?: number;
  /** The game's name, for a table. */
  title?: string;
  /** How to play, for a table. A blank line starts a paragraph. For help that follows the options, use `display.help`. */
  help?: string;
  /** How many may play. */
  players: number | { min: number; max: number };
  /** Partners, such as `[[0, 2], [1, 3]]`. They are ranked together, by the sum of their totals. */
  teams?: readonly (readonly Seat[])[];
  /** Partners that depend on the table; undefined for none. It takes the place of `teams`. */
  teamsFor?(table: {
    players: number;
    options: NoInfer<Options>;
  }): readonly (readonly Seat[])[] | undefined;
  /** The game's options and presets. */
  options?: OptionRules<Options, Preset>;
  /** The cards, twins allowed; by default the 52. They start shuffled in the first zone. */
  deck?(table: { players: number; options: NoInfer<Options>; rulesVersion: number }): Iterable<C>;
  /** Where cards can lie, and who sees them there. */
  zones: Zones;
  /** The first values of the game's variables. They are public JSON, and fresh each round. */
  vars?: Vars;
  /** Whether the highest score, which is the default, or the lowest is best. */
  best?: 'highest' | 'lowest';
  /** Asked after each round, with the number of `rounds` played. True deals another. Without it there is one round. */
  playOn?(match: {
    totals: number[];
    rounds: number;
    vars: NoInfer<Vars>;
    options: NoInfer<Options>;
    players: number;
    rulesVersion: number;
  }): boolean;
  /** What outlasts a round: these variables, and with `cards` the cards where they lie. */
  keep?: { vars?: readonly NoInfer<keyof Vars & string>[]; cards?: boolean };
  /** Deals a round. The lowest seat that is still in has the turn, unless it says otherwise. */
  setup(t: NoInfer<Table<Zones, Vars, Options, C>>): unknown;
  /** The moves by name, each a chain that starts at `move`. */
  moves(move: NoInfer<MoveBuilder<Table<Zones, Vars, Options, C>, C, keyof Zones & string>>): Moves;
  /**
   * A rule of thumb, for search and for {@link quickBot}. It should read only what `me` may know. If it
   * gives undefined, a move is picked at random.
   */
  quickMove?(
    t: NoInfer<Table<Zones, Vars, Options, C>>,
    me: Seat,
    legalMoves: NoInfer<MoveOf<Moves>>[],
  ): QuickMove;
  // One NoInfer around the whole would have the compiler fill it in before it has read `moves`.
  /** How the game is shown. What it leaves out is guessed from the names in the definition. */
  display?: Display<
    NoInfer<Table<Zones, Vars, Options, C>>,
    NoInfer<Zones>,
    NoInfer<Moves>,
    NoInfer<Options>,
    NoInfer<Preset>,
    NoInfer<C>
  >;
}

/** A kit game's types, which {@link defineGame} infers. */
export interface KitTypes<
  Zones extends ZoneDeclarations,
  Move extends { type: string },
  Vars,
  Options extends object,
  Preset extends string,
  Code extends string,
  Sealed extends boolean,
> {
  /** Private to the kit. */
  state: unknown;
  /** A move. */
  move: Move;
  /** What a reader may know. */
  view: KitView<Zones, Vars, Options, Code, Move>;
  /** The options. */
  options: Options;
  /** The presets' names. */
  preset: Preset;
  /** An event. */
  event: KitEvent<Zones, Code, Move, Sealed>;
  /** The whole truth. */
  position: KitPosition<Zones, Vars, Code, Move>;
  /** A position to start from. */
  positionInput: KitPositionInput<Zones, Vars, Code, Move>;
  /** Why a move is illegal. */
  reason: KitReason;
  /** How the game ended. */
  ending: 'finished';
}

/** The rule module that {@link defineGame} gives. It has every hook, and `quickMove` if the game has one. */
export interface KitGame<
  Zones extends ZoneDeclarations,
  Moves extends MoveDefinitions,
  Vars extends object,
  Options extends object,
  Preset extends string,
  C extends CardLike,
> extends Rules<
  KitTypes<Zones, MoveOf<Moves>, Vars, Options, Preset, C['code'], HasSealed<Moves>>
> {
  /** What the game was made from. Spread it into `defineGame` to change a rule. */
  readonly definition: Readonly<GameDefinition<Zones, Moves, Vars, Options, Preset, C>>;
  /**
   * For an interface: what a move that has only its first choices needs next. It gives that choice; or why those
   * choices are refused; or null if the move is whole and legal. It also finds moves that are too many to be listed.
   */
  nextChoice(
    view: KitView<Zones, Vars, Options, C['code'], MoveOf<Moves>>,
    begun: Partial<MoveOf<Moves>>,
  ): KitChoice | Objection<KitReason> | null;
}

/** Any game from {@link defineGame}, for a list of different ones. Its moves and views are `unknown`. */
export type AnyKitGame = AnyRules & {
  /** What the game was made from, with none of its functions' types. */
  readonly definition: Pick<
    AnyDefinition,
    'id' | 'version' | 'title' | 'help' | 'players' | 'zones'
  >;
  /** As {@link KitGame.nextChoice}. */
  nextChoice(view: unknown, begun: object): KitChoice | Objection<KitReason> | null;
};

/**
 * The type of a game's `display`, for writing that in a file of its own.
 *
 * @example
 * ```ts
 * import { defineGame, type DisplayOf } from 'cardtable/kit';
 * import { goFish } from './examples/games/go-fish.js';
 *
 * const display: DisplayOf<typeof goFish> = { zones: { stock: { label: 'Pond' } } };
 * defineGame({ ...goFish.definition, display }).id; // => 'go-fish'
 * ```
 */
export type DisplayOf<Game extends { definition: { display?: unknown } }> = NonNullable<
  Game['definition']['display']
>;

/** The type of a game's `quickMove`, for writing that in a file of its own, as with {@link DisplayOf}. */
export type QuickMoveOf<Game extends { definition: { quickMove?: unknown } }> = NonNullable<
  Game['definition']['quickMove']
>;

/** A definition as the kit's own code sees it, with none of a particular game's types. */
export type AnyDefinition = GameDefinition<
  ZoneDeclarations,
  MoveDefinitions,
  Record<string, unknown>,
  object,
  string,
  CardLike
>;
