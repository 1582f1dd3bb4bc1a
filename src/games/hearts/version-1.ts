// Version 1 had no options. It is today's game under these, whatever its save says.
import type { HeartsOptions } from './options.js';

const VERSION_1: HeartsOptions = {
  target: 100,
  firstTrickPoints: true,
  queenBreaks: false,
  jackOfDiamonds: false,
  moon: 'add',
};

/** The options that a game is played by. */
export const optionsOf = (game: { options: HeartsOptions; rulesVersion: number }): HeartsOptions =>
  game.rulesVersion === 1 ? VERSION_1 : game.options;
