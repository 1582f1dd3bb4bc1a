import { SETTINGS, readJson, readSettings } from '../../engine/input/read.js';
import { post, readUrl } from './post.js';

/** Settings for {@link openTable}. */
export interface OpenSettings {
  /** The `id` of one of the server's games. */
  game: string;
  /** How many seats. It may be left out where the game allows only one number. */
  players?: number;
  /** How many of them, from the last, are for bots. By default, none. */
  bots?: number;
  /** A preset and house rules, as for `createGame`. */
  options?: object;
  /** How long a player may take for a move, from 1 second to a day. Then a bot makes that move. By default, for ever. */
  turnSeconds?: number;
  /** With false, the server gives out no proof, which would show the cards that were never played. */
  proof?: boolean;
  /** The token that you will join with, so that you may start early from any seat. By default, seat 0 may. */
  token?: string;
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
  ]);
  const { id } = await post<{ id: string }>(`${readUrl(url)}/tables`, readJson(given, SETTINGS));
  return id;
}
