import type { Level } from '../../bots/level.js';
import { SETTINGS, readJson, readSettings } from '../../engine/input/read.js';
import type { Seat } from '../../index.js';
import { readCredential } from '../refusals.js';
import { post, readUrl } from './connection/post.js';

/** Settings for {@link openTable}. */
export interface OpenSettings {
  /** The `id` of one of the server's games. */
  game: string;
  /** How many seats. It may be left out where the game allows only one number. */
  players?: number;
  /** How many of them, from the last, are for bots. By default, none. */
  bots?: number;
  /** The bots' seats, in place of `bots`. */
  botSeats?: readonly Seat[];
  /** A preset and house rules, as for `createGame`. */
  options?: object;
  /** How long a player may take for a move, from 1 second to a day. Then a bot makes that move. By default, for ever. */
  turnSeconds?: number;
  /** With false, the server gives out no proof, which would show the cards that were never played. */
  proof?: boolean;
  /** The token that you will join with, which makes you the opener. By default, the first to sit down is. */
  token?: string;
  /** `'full'`, the default, deals when the seats are taken. With `'ready'`, people choose seats and say when they are ready. */
  start?: 'full' | 'ready';
  /** How well the bots play. By default, `'normal'`. */
  level?: Level;
  /** With true, a watcher may take over a bot's seat during a game, and so see its cards. */
  takeOver?: boolean;
  /** A bot plays for a person who has been gone this long, or whose clock has run out twice running. By default, never. */
  awaySeconds?: number;
  /** How long bots wait for a person who may move out of turn, up to 60. By default, as the server has it. */
  reactionSeconds?: number;
  /** With true, people may `say` things. */
  chat?: boolean;
  /** With true, `listTables` gives it while it has room. */
  listed?: boolean;
  /** For a server's `authenticate`. It is never stored or logged. */
  credential?: string;
}

/**
 * Opens a table on a server, and resolves to its id. Whoever has the id can take a free seat, or watch.
 *
 * @throws A `CardGameError`: `invalid-options`, `not-allowed`, `limit-reached` or `unavailable`.
 */
export async function openTable(url: string, settings: OpenSettings): Promise<string> {
  const given = readSettings(settings, [
    'game',
    'players',
    'bots',
    'options',
    'turnSeconds',
    'proof',
    'token',
    'botSeats',
    'start',
    'level',
    'takeOver',
    'awaySeconds',
    'reactionSeconds',
    'chat',
    'listed',
    'credential',
  ]);
  readCredential(given.credential);
  const { id } = await post<{ id: string }>(`${readUrl(url)}/tables`, readJson(given, SETTINGS));
  return id;
}
