// How the player last set each game up. One tap on the game deals it so.
import { nearestPlayers } from '../../engine/setting-up/usual.js';
import { deal } from '../games/deal.js';
import { readLink, toQuery, type Setup } from '../games/link.js';
import type { OfferedGame } from '../games/offered-game.js';
import { read, write } from './browser-storage.js';

const PREFIX = 'cardtable:setup:';

/** Alone if the game allows that, and else at a table of four. */
export const usualSetup = (game: OfferedGame): Setup => ({
  game,
  preset: game.usualPreset,
  players: game.rules.players.min === 1 ? 1 : nearestPlayers(game.rules, 4),
  bot: 'normal',
  options: {},
});

export function lastSetup(game: OfferedGame): Setup {
  const query = read(PREFIX + game.rules.id);
  if (typeof query !== 'string') return usualSetup(game);
  const [{ seed, ...setup }] = readLink(query, game);
  // The game's rules may have changed since.
  return typeof deal(setup, seed) === 'string' ? usualSetup(game) : setup;
}

export function keepSetup(setup: Setup): void {
  write(PREFIX + setup.game.rules.id, toQuery({ ...setup, seed: undefined }));
}
