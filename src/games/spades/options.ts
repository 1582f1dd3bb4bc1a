import * as v from 'valibot';
import type { OptionRules } from '../../index.js';
import { integerIn } from '../common/schemas.js';

/** The options of Spades. */
export interface SpadesOptions {
  /** The total that ends the game, from 1 to 1,000. */
  target: number;
  /** The game ends after so many rounds at the latest, from 1 to 100. */
  maxDeals: number;
  /** Whether a pair that is 100 or more behind may bid nil unseen, for 200. */
  blindNil: boolean;
  /** Whether tricks taken by a seat that bid nil count towards its partner's bid. */
  nilTricksCount: boolean;
}

export const options: OptionRules<SpadesOptions, never> = {
  defaults: { target: 500, maxDeals: 50, blindNil: false, nilTricksCount: true },
  schema: v.object({
    target: integerIn(1, 1000),
    maxDeals: integerIn(1, 100),
    blindNil: v.boolean(),
    nilTricksCount: v.boolean(),
  }),
};
