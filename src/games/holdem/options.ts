import * as v from 'valibot';
import type { OptionRules } from '../../index.js';
import { integerIn } from '../common/schemas.js';

/** The options of Texas Hold'em. */
export interface HoldemOptions {
  /** Each seat's chips at the start, from 10 to 100,000. */
  stack: number;
  /** The first small blind, from 1 to 1,000. The big blind is twice the small. */
  smallBlind: number;
  /** The blinds double after so many hands, from 1 to 100. */
  handsPerLevel: number;
  /** The game ends after so many hands at the latest, from 1 to 1,000. */
  maxHands: number;
}

export const options: OptionRules<HoldemOptions, never> = {
  defaults: { stack: 200, smallBlind: 1, handsPerLevel: 10, maxHands: 500 },
  schema: v.object({
    stack: integerIn(10, 100_000),
    smallBlind: integerIn(1, 1000),
    handsPerLevel: integerIn(1, 100),
    maxHands: integerIn(1, 1000),
  }),
};
