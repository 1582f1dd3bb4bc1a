import * as v from 'valibot';
import type { OptionRules } from '../../index.js';

/** The options of Cleaver. */
export interface CleaverOptions {
  /** How many border cells each player closes before play, from 0 to 8. */
  barricades: number;
  /** Whether everyone sees both hands and the top card of each stock. */
  seer: boolean;
  /** How many cards a player holds to choose from. */
  handSize: 1 | 2;
  /** Who starts. */
  firstPlayer: 0 | 1;
  /** Whether a player who cannot place a card ends the game, or is passed over. */
  whenBlocked: 'end' | 'pass';
  /** Whether diagonals that miss the middle cell, such as a2–b3–c4, are lines. */
  shortDiagonals: boolean;
}

/** The names of Cleaver's presets. */
export type CleaverPreset = 'cleaver' | 'barricades' | 'seer';

const standard: CleaverOptions = Object.freeze({
  barricades: 0,
  seer: false,
  handSize: 1,
  firstPlayer: 0,
  whenBlocked: 'end',
  shortDiagonals: true,
});

/** Each preset's values. */
export const cleaverPresets: Readonly<Record<CleaverPreset, Readonly<CleaverOptions>>> =
  Object.freeze({
    cleaver: standard,
    barricades: Object.freeze({ ...standard, barricades: 2 }),
    seer: Object.freeze({ ...standard, seer: true }),
  });

export const optionRules: OptionRules<CleaverOptions, CleaverPreset> = {
  defaults: standard,
  presets: cleaverPresets,
  inEverySave: ['barricades', 'seer', 'handSize', 'firstPlayer', 'whenBlocked', 'shortDiagonals'],
  schema: v.object({
    barricades: v.picklist([0, 1, 2, 3, 4, 5, 6, 7, 8]),
    seer: v.boolean(),
    handSize: v.picklist([1, 2]),
    firstPlayer: v.picklist([0, 1]),
    whenBlocked: v.picklist(['end', 'pass']),
    shortDiagonals: v.boolean(),
  }),
};
