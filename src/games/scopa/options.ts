import * as v from 'valibot';
import type { OptionRules } from '../../index.js';
import { integerIn } from '../common/schemas.js';

/** The options of Scopa. */
export interface ScopaOptions {
  /** The total to reach, from 1 to 31. */
  target: number;
  /** Whether a run of three or more diamonds from the ace scores 1 a card. */
  napola: boolean;
  /** Whether the K♦ scores 1. */
  reBello: boolean;
  /** Whether an ace captures a whole table that has no ace, which is no scopa. */
  aceTakesAll: boolean;
}

export const options: OptionRules<ScopaOptions, never> = {
  defaults: { target: 11, napola: false, reBello: false, aceTakesAll: false },
  schema: v.object({
    target: integerIn(1, 31),
    napola: v.boolean(),
    reBello: v.boolean(),
    aceTakesAll: v.boolean(),
  }),
};
