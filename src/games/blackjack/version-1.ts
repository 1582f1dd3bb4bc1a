// Version 1 had no options, and is played by these whatever its save says. It also had no peek and no split, its dealer
// drew even with no hand left to beat, and its shoe was not refilled during a round.
import type { Seat } from '../../index.js';
import type { BlackjackOptions } from './options.js';

const VERSION_1: BlackjackOptions = {
  rounds: 10,
  packs: 4,
  hitSoft17: false,
  insurance: false,
  surrender: false,
};

export const isVersion1 = (game: { rulesVersion: number }): boolean => game.rulesVersion === 1;

/** The options that a game is played by. */
export const optionsOf = (game: {
  options: BlackjackOptions;
  rulesVersion: number;
}): BlackjackOptions => (isVersion1(game) ? VERSION_1 : game.options);

/** In version 1, only a lone player had to be ahead to win. Undefined lets the best total win. */
export const winnersOfVersion1 = (totals: readonly number[]): Seat[] | undefined =>
  totals.length === 1 && Math.max(...totals) <= 0 ? [] : undefined;
