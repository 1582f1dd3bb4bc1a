import type { Seed } from '../random/seed.js';
import type {
  EndingOf,
  EventOf,
  GameEvent,
  GameResult,
  GameTypes,
  MoveRecord,
  OptionsOf,
  PositionInput,
  PositionOf,
  Reader,
  ReasonOf,
  Seat,
} from './types.js';

/** Why a move would be refused. */
export interface Refusal<Reason extends string = string> {
  /** Marks a refusal. */
  ok: false;
  /** The first of these that applies. */
  code: 'game-over' | 'not-your-turn' | 'malformed-move' | 'illegal-move';
  /** For an `illegal-move`, the game's word for the broken rule. */
  reason?: Reason;
  /** The cause, in a player's words. */
  message: string;
  /** If `message` has values filled in: the same with `{name}` in their places, for a translation. */
  text?: string;
  /** The values for `text`. */
  params?: Readonly<Record<string, string | number>>;
}

/** What {@link Game.check} says of a move. */
export type Verdict<Reason extends string = string> = { ok: true } | Refusal<Reason>;

/** A game as plain JSON, for {@link loadGame}. It holds the seed, and so every secret. */
export interface SavedGame<T extends GameTypes = GameTypes> {
  /** The version of this shape. */
  format: number;
  /** The rule module's `id`. */
  game: string;
  /** The version of the rules that the game is played by. */
  rulesVersion: number;
  /** How many seats there are. */
  players: number;
  /** The options, with every value filled in. */
  options: OptionsOf<T>;
  /**
   * The options as they were given, as JSON text. It is there only if `options` alone might not give
   * the same game: the module's schema converts values, or a store could drop an empty one unnoticed.
   */
  givenOptions?: string;
  /** The seed. */
  seed: Seed;
  /** The position that the game started from, if it was not dealt. */
  position?: PositionInput<T>;
  /** Every move so far. An unlisted move that the module's schema converted also has `given`. */
  moves: (MoveRecord<T['move']> & { given?: unknown })[];
}

/**
 * A game in progress. All that it hands out is plain JSON, either copied or frozen. Only `seed`,
 * `position()` and `save()` tell secrets. {@link createGame} gives a {@link LiveGame}, which adds to it.
 */
export interface Game<T extends GameTypes = GameTypes> {
  /** How many seats there are. */
  readonly players: number;
  /** The seed that was given or made. Whoever has it knows every card. */
  readonly seed: Seed;
  /** The options with every value filled in, fit to pass to {@link createGame} again. */
  readonly options: Readonly<OptionsOf<T>>;
  /** The seat to move; null once the game is over. */
  readonly turn: Seat | null;
  /** How the game came out; null while it goes on. */
  readonly result: GameResult<EndingOf<T>> | null;
  /** How many moves have been made. */
  readonly moveCount: number;
  /** How many events there are. Every reader gets as many. */
  readonly eventCount: number;
  /** Rises with every move and every undo. It is not saved: a loaded game starts at its `moveCount`. */
  readonly revision: number;

  /** The seat's moves: never none for `turn`, and none for a seat that may not move. */
  legalMoves(seat: Reader): T['move'][];
  /** Says whether `play` would accept a move. It takes any value, and never throws. */
  check(seat: unknown, move: unknown): Verdict<ReasonOf<T>>;
  /** Makes a move; or throws what `check` says as a {@link CardGameError}, and changes nothing. */
  play(seat: Seat, move: T['move']): void;
  /** All that a seat may know, or a spectator if `seat` is null. */
  view(seat: Reader): T['view'];
  /** What happened, from the event whose `index` is `since`, as the seat may see it. */
  events(seat: Reader, since?: number): GameEvent<EventOf<T>>[];
  /** The whole truth. Throws `invalid-position` if the rule module has no positions. */
  position(): PositionOf<T>;
  /** Takes back the last move, as if it had never been made; false if there is none. */
  undo(): boolean;
  /** The game as plain JSON. Throws `invalid-save`, naming the limit, if {@link loadGame} would refuse it. */
  save(): SavedGame<T>;
}

/** What {@link createGame} and {@link loadGame} give: a {@link Game} with a few more members. */
export interface LiveGame<T extends GameTypes = GameTypes> extends Game<T> {
  /** Every move so far, oldest first. A move may name cards that only its maker has seen. */
  readonly moves: readonly Readonly<MoveRecord<T['move']>>[];
  /** Whether the game waits for this seat. A seat that has moves and need not move only may, as by jumping in. */
  mustMove(seat: Seat): boolean;
  /**
   * Takes back moves until `moveCount` are left, for the cost of one replay.
   *
   * @throws A {@link CardGameError}, `invalid-options`, if the game has not had so many moves.
   */
  undoTo(moveCount: number): void;
}
