// Version 1 had no options, so it is played by these whatever its save says. It also lacked two rules: partners could
// bid more than 13 together, and equal totals did not keep the game going.
import type { SpadesOptions } from './options.js';

const VERSION_1: SpadesOptions = {
  target: 500,
  maxDeals: 12,
  blindNil: false,
  nilTricksCount: true,
};

export const isVersion1 = (game: { rulesVersion: number }): boolean => game.rulesVersion === 1;

/** The options that a game is played by. */
export const optionsOf = (game: { options: SpadesOptions; rulesVersion: number }): SpadesOptions =>
  isVersion1(game) ? VERSION_1 : game.options;
