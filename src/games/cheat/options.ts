import * as v from 'valibot';
import type { OptionRules } from '../../index.js';
import { integerIn } from '../common/schemas.js';

/** The options of Cheat. */
export interface CheatOptions {
  /** Which rank a claim is for: the next one up, one that the player names within a step of the last, or any that they name. */
  ranks: 'up' | 'near' | 'any';
  /** The game ends after so many claims at the latest, from 1 to 1,000. */
  maxClaims: number;
}

export const options: OptionRules<CheatOptions, never> = {
  defaults: { ranks: 'up', maxClaims: 200 },
  schema: v.object({
    ranks: v.picklist(['up', 'near', 'any']),
    maxClaims: integerIn(1, 1000),
  }),
};
