import * as v from 'valibot';
import type { OptionRules } from '../../index.js';
import { integerIn } from '../common/schemas.js';

/** The options of Gin Rummy. */
export interface GinRummyOptions {
  /** The total that ends the game, from 1 to 500. */
  target: number;
  /** The bonus for a knock with no deadwood, from 0 to 50. */
  ginBonus: number;
  /** The bonus for a defender with no more deadwood than the knocker, from 0 to 50. */
  undercutBonus: number;
  /** Whether the round's first upcard sets the most deadwood with which a seat may knock. */
  oklahoma: boolean;
  /** Whether a seat whose eleven cards all meld may end the round without a discard. */
  bigGin: boolean;
}

export const options: OptionRules<GinRummyOptions, never> = {
  defaults: { target: 100, ginBonus: 25, undercutBonus: 25, oklahoma: false, bigGin: false },
  schema: v.object({
    target: integerIn(1, 500),
    ginBonus: integerIn(0, 50),
    undercutBonus: integerIn(0, 50),
    oklahoma: v.boolean(),
    bigGin: v.boolean(),
  }),
};
