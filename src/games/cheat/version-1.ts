// Version 1 had no options, and no limit on claims. It is today's game under these, whatever its save says.
import type { CheatOptions } from './options.js';

const VERSION_1: CheatOptions = { ranks: 'up', maxClaims: Infinity };

/** The options that a game is played by. */
export const optionsOf = (game: { options: CheatOptions; rulesVersion: number }): CheatOptions =>
  game.rulesVersion === 1 ? VERSION_1 : game.options;
