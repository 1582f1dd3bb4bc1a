// Version 1 had no options. It is today's game under these, whatever its save says.
import type { Seat } from '../../index.js';
import type { EuchreOptions } from './options.js';

const VERSION_1: EuchreOptions = { target: 10, stickTheDealer: false, canadianLoner: false };

/** The options that a game is played by. */
export const optionsOf = (game: { options: EuchreOptions; rulesVersion: number }): EuchreOptions =>
  game.rulesVersion === 1 ? VERSION_1 : game.options;

/** A position of version 1 has a lone maker's partner only in `outSeat`, so the first move from it sits that seat out. */
export function restoreOutSeat(t: {
  vars: { outSeat: Seat | null };
  sitOut(seat: Seat): void;
}): void {
  if (t.vars.outSeat !== null) t.sitOut(t.vars.outSeat);
}
