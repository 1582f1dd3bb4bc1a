// Version 1 had no options. It is today's game under these, whatever its save says.
import type { GoFishOptions } from './options.js';

const VERSION_1: GoFishOptions = {
  luckyDraw: false,
  pairs: false,
  refill: 1,
  askedGoesNext: false,
};

/** The options that a game is played by. */
export const optionsOf = (game: { options: GoFishOptions; rulesVersion: number }): GoFishOptions =>
  game.rulesVersion === 1 ? VERSION_1 : game.options;
