import * as v from 'valibot';
import type { OptionRules } from '../../index.js';
import { integerIn } from '../common/schemas.js';

/** The options of Rummy. */
export interface RummyOptions {
  /** The total that ends the game, from 1 to 500. */
  target: number;
  /** Whether an ace may also stand above the king. Every ace in hand then counts 15. */
  aceHigh: boolean;
  /** Whether a seat must have made a meld of its own in the round before it lays off. */
  meldFirst: boolean;
  /** How often in a round the discards become a new stock, from 0 to 3. */
  turnovers: number;
}

export const options: OptionRules<RummyOptions, never> = {
  defaults: { target: 100, aceHigh: false, meldFirst: false, turnovers: 1 },
  schema: v.object({
    target: integerIn(1, 500),
    aceHigh: v.boolean(),
    meldFirst: v.boolean(),
    turnovers: integerIn(0, 3),
  }),
};
