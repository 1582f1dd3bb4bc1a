import * as v from 'valibot';
import type { OptionRules } from '../../index.js';
import { integerIn } from '../common/schemas.js';

/** The options of President. */
export interface PresidentOptions {
  /** The total that ends the game, from 1 to 50. */
  target: number;
  /** How many cards the president and the scum exchange. With 2 and four or more players, their deputies exchange one. */
  exchange: 0 | 1 | 2;
  /** Whether a play may have the rank of the one before it, and whether that skips a seat. */
  equalRank: 'refused' | 'allowed' | 'skips';
  /** Whether a seat that passes has no more turns in that trick. */
  passIsFinal: boolean;
  /** Whether 2s are played only singly, go on any play, and end the trick. */
  twoClears: boolean;
}

export const options: OptionRules<PresidentOptions, never> = {
  defaults: { target: 11, exchange: 2, equalRank: 'refused', passIsFinal: false, twoClears: false },
  schema: v.object({
    target: integerIn(1, 50),
    exchange: v.picklist([0, 1, 2]),
    equalRank: v.picklist(['refused', 'allowed', 'skips']),
    passIsFinal: v.boolean(),
    twoClears: v.boolean(),
  }),
};
