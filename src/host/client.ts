// What stands between a game and whoever shows it.
import type { Verdict } from '../engine/game.js';
import type {
  EndingOf,
  EventOf,
  GameEvent,
  GameResult,
  GameTypes,
  OptionsOf,
  Reader,
  ReasonOf,
  Seat,
} from '../engine/types.js';

/** A move that a bot made for a person. */
export interface StandInMove {
  /** Its place among the game's moves, as an event's `moveIndex` gives it. */
  readonly moveIndex: number;
  /** The person's seat. */
  readonly seat: Seat;
  /** Their time ran out, or they were away from a server's table. */
  readonly cause: 'clock' | 'away';
}

/** A game as one reader has it at one moment. It is frozen JSON. */
export interface Snapshot<T extends GameTypes = GameTypes, View = T['view']> {
  /** Whose it is; null for a spectator's. */
  readonly seat: Reader;
  /** All that the reader may know. */
  readonly view: View;
  /** The reader's moves, if it has some. */
  readonly legalMoves: readonly T['move'][];
  /** All that the reader has been told so far. */
  readonly events: readonly GameEvent<EventOf<T>>[];
  /** The seat to move; null once the game is over. */
  readonly turn: Seat | null;
  /** How the game came out; null while it goes on. */
  readonly result: GameResult<EndingOf<T>> | null;
  /** How many moves have been made. */
  readonly moveCount: number;
  /** Rises with every move and every undo. */
  readonly revision: number;
  /** Who sits in each seat. A bot is always connected. */
  readonly seats: readonly {
    readonly name: string;
    readonly bot: boolean;
    readonly connected: boolean;
    /** Set while a bot plays for a person who is away from a server's table. */
    readonly away?: true;
  }[];
  /** When the reader's clock runs out, or else the next of the others', as `Date.now()` counts. Null if none runs. */
  readonly deadline: number | null;
  /** Until when the bots wait for the reader to move out of turn, as `Date.now()` counts. It is there only while they do. */
  readonly reactionDeadline?: number;
  /** The moves that a bot made for a person, in order. It is there only if there are some. */
  readonly standIns?: readonly StandInMove[];
}

/** Refuses a move because the game has moved on since the snapshot that it answers. */
export interface StaleRefusal {
  /** Marks a refusal. */
  ok: false;
  /** Tells it from the refusals of the rules. */
  code: 'stale';
  /** Never set. */
  reason?: undefined;
  /** The cause, in a player's words. */
  message: string;
}

/** How a person answers a chance to move out of turn. Both do nothing unless the snapshot has a `reactionDeadline`. */
export interface CanReact {
  /** Has the bots wait for `reactionSeconds` from now, but for no more than three times that in all. */
  hold(): void;
  /** Lets the chance pass, so that the bots wait no longer for this seat. */
  decline(): void;
}

/** One seat's, or a spectator's, hold on a game. Its functions work unbound. */
export interface Client<T extends GameTypes = GameTypes, View = T['view']> {
  /** The game's options, which its view need not have. A host's client always has them. */
  readonly options?: Readonly<OptionsOf<T>>;
  /** The game now. It is the same object until something changes. */
  readonly snapshot: Snapshot<T, View>;
  /** Calls the listener after each change, and gives the function that stops that. */
  readonly subscribe: (listener: () => void) => () => void;
  /**
   * Answers the present snapshot, or the one with this `revision`. Once it resolves with `ok`, the snapshot has the
   * move. It rejects only if the rule module throws, or a server's table can no longer be reached.
   */
  play(move: T['move'], revision?: number): Promise<Verdict<ReasonOf<T>> | StaleRefusal>;
  /** See {@link CanReact}. A client that a user wrote may lack it. */
  hold?(): void;
  /** See {@link CanReact}. A client that a user wrote may lack it. */
  decline?(): void;
  /** Leaves the table. The snapshot stays as it is, and listeners are no longer called. */
  close(): void;
}
