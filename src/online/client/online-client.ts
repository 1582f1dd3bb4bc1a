import type { CardGameError, Client, GameTypes, Seat } from '../../index.js';
import type { Proof, Terms, Witness } from '../deal/evidence.js';

/** A table on a server, as one person has it. */
export interface OnlineTable extends Terms {
  /** How long a player may take for a move; null for no clock. */
  readonly turnSeconds: number | null;
  /** This person's seat, even during a game that a bot plays for them; null for a spectator. */
  readonly seat: Seat | null;
  /** By seat, who is ready for the next deal. Null while a game is being played. */
  readonly ready: readonly boolean[] | null;
  /** Whether this person may call `start`. */
  readonly mayStart: boolean;
}

/**
 * A client of a table on a server. Until the cards are dealt, its snapshot's `view` is null, and a free seat has an
 * empty name. A change to any of its members makes a new snapshot and calls the listeners.
 */
export interface OnlineClient<T extends GameTypes = GameTypes> extends Client<T, T['view'] | null> {
  /** Gets the same seat back from any device, so keep it secret. Null for a spectator, and for a user of a site. */
  readonly token: string | null;
  /** While it is `reconnecting`, a move waits, and is sent when the server is back. */
  readonly status: 'connected' | 'reconnecting' | 'closed';
  /** Why it is not connected; null if it is, or if you closed it. */
  readonly error: CardGameError | null;
  /** The game, its options, and who is ready. */
  readonly table: OnlineTable;
  /** This client's record of the present game, for {@link verifyDeal}. Null if it did not contribute to the deal. */
  readonly witness: Witness | null;
  /** The server's proof, once the game is over, unless the table was opened without. */
  readonly proof: Proof | null;
  /**
   * Deals now, with bots for the seats that are empty or not ready.
   *
   * @throws A `CardGameError`, `not-allowed`, unless `table.mayStart`.
   */
  start(): Promise<void>;
  /**
   * Leaves a finished game, with its witness and proof, for the next one. That is dealt when everyone has asked.
   *
   * @throws A `CardGameError`, `not-allowed`, for a spectator or during a game.
   */
  playAgain(): Promise<void>;
}
