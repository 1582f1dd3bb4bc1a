import type { CanReact, GameTypes, Seat } from '../../index.js';
import type { ChatLine, RoomSettings } from '../table-settings.js';
import type { OnlineClient, OnlineTable } from './online-client.js';

/** A table on a server, with its people and its chat. Between games, its terms are those of the next. */
export interface RoomTable extends OnlineTable {
  /** How it is run. */
  readonly settings: RoomSettings;
  /** The seat of whoever may start early, set seats and change the game; null while nobody may. */
  readonly opener: Seat | null;
  /** The seats that play together; null if each plays alone. */
  readonly teams: readonly (readonly Seat[])[] | null;
  /** How many connections have no seat. */
  readonly watchers: number;
  /** By seat, the games that its person or bot has won here. They follow a person to another seat. */
  readonly wins: readonly number[];
  /** The last 100 lines. A player gets what watchers say during a game only when that is over. */
  readonly chat: readonly ChatLine[];
  /** Whether this person watches because they were removed from their seat, or lost it. */
  readonly removed: boolean;
  /** By seat, who plays the game that the snapshot shows, or did at its end. Null if it shows none. */
  readonly lineUp: readonly string[] | null;
}

/**
 * What {@link joinTable} gives. Each action is stored, counts once even if it is sent again, and resolves when the snapshot
 * shows it. One that is refused rejects with a `CardGameError`, most often `not-allowed`, and changes nothing.
 */
export interface RoomClient<T extends GameTypes = GameTypes>
  extends Omit<OnlineClient<T>, keyof CanReact>, CanReact {
  /** The game, its people and its chat. */
  readonly table: RoomTable;
  /**
   * Moves to a free seat or a bot's, or is `table-full`. A watcher may, and gets a token. Between games it needs
   * `start: 'ready'`, and during one `takeOver`. In one's own seat, it takes the cards back from a bot.
   */
  sit(seat: Seat): Promise<void>;
  /** Gives the seat up, and watches. During a game a bot plays on. Between games it needs `start: 'ready'`. */
  stand(): Promise<void>;
  /** At a table with `start: 'ready'`, says whether this person is. A change of seats or of game clears it for all. */
  setReady(isReady: boolean): Promise<void>;
  /** The opener's: removes whoever has the seat. During a game, only a person who has been away for `awaySeconds`. */
  setSeat(seat: Seat, to: 'free' | 'bot'): Promise<void>;
  /** The opener's, between games. With no `players`, the table keeps as many as the game allows. Those who no longer fit watch. */
  changeGame(settings: { game: string; players?: number; options?: object }): Promise<void>;
  /** At a table with `chat`, says up to 200 characters, five times in ten seconds at most. */
  say(text: string): Promise<void>;
  /** Gives a code that `joinTable` turns into this seat on another device. It is good once, and for two minutes. */
  handOver(): Promise<string>;
}
