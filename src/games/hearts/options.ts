import * as v from 'valibot';
import type { OptionRules } from '../../index.js';
import { integerIn } from '../common/schemas.js';

/** The options of Hearts. */
export interface HeartsOptions {
  /** The total that ends the game, from 1 to 500. */
  target: number;
  /** Whether hearts and the Q♠ may be thrown on the first trick. */
  firstTrickPoints: boolean;
  /** Whether playing the Q♠ also breaks hearts. */
  queenBreaks: boolean;
  /** Whether the seat that takes the J♦ scores −10. */
  jackOfDiamonds: boolean;
  /** Whether shooting the moon adds 26 to the others, takes 26 from the shooter, or lets the shooter choose. */
  moon: 'add' | 'subtract' | 'choose';
}

export const options: OptionRules<HeartsOptions, never> = {
  defaults: {
    target: 100,
    firstTrickPoints: false,
    queenBreaks: false,
    jackOfDiamonds: false,
    moon: 'add',
  },
  schema: v.object({
    target: integerIn(1, 500),
    firstTrickPoints: v.boolean(),
    queenBreaks: v.boolean(),
    jackOfDiamonds: v.boolean(),
    moon: v.picklist(['add', 'subtract', 'choose']),
  }),
};
