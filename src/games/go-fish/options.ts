import * as v from 'valibot';
import type { OptionRules } from '../../index.js';
import { integerIn } from '../common/schemas.js';

/** The options of Go Fish. */
export interface GoFishOptions {
  /** Whether a seat that draws the rank it asked for shows the card and asks again. */
  luckyDraw: boolean;
  /** Whether a book is two cards of a rank, not four. */
  pairs: boolean;
  /** How many cards a seat draws when its hand is empty, from 1 to 7. */
  refill: number;
  /** Whether the turn goes to the seat that said "Go fish", after a miss. */
  askedGoesNext: boolean;
}

export const options: OptionRules<GoFishOptions, never> = {
  defaults: { luckyDraw: true, pairs: false, refill: 1, askedGoesNext: false },
  schema: v.object({
    luckyDraw: v.boolean(),
    pairs: v.boolean(),
    refill: integerIn(1, 7),
    askedGoesNext: v.boolean(),
  }),
};
