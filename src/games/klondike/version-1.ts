// Version 1 had no options. It is today's game under these, whatever its save says, and with one more move on offer.
import type { KlondikeOptions } from './options.js';

const VERSION_1: KlondikeOptions = { draw: 1, passes: 3, fromHome: false };

/** The options that a game is played by. */
export const optionsOf = (game: {
  options: KlondikeOptions;
  rulesVersion: number;
}): KlondikeOptions => (game.rulesVersion === 1 ? VERSION_1 : game.options);

/** Whether `redeal` is on offer even with no card to turn over. */
export const redealsEmptyWaste = (game: { rulesVersion: number }): boolean =>
  game.rulesVersion === 1;
