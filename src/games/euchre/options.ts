import * as v from 'valibot';
import type { OptionRules } from '../../index.js';
import { integerIn } from '../common/schemas.js';

/** The options of Euchre. */
export interface EuchreOptions {
  /** The total that ends the game, from 1 to 50. */
  target: number;
  /** Whether the dealer must name a suit when everyone else has passed twice. */
  stickTheDealer: boolean;
  /** Whether the dealer's partner may order the upcard up only by going alone. */
  canadianLoner: boolean;
}

export const options: OptionRules<EuchreOptions, never> = {
  defaults: { target: 10, stickTheDealer: false, canadianLoner: false },
  schema: v.object({
    target: integerIn(1, 50),
    stickTheDealer: v.boolean(),
    canadianLoner: v.boolean(),
  }),
};
