import * as v from 'valibot';
import type { OptionRules } from '../../index.js';
import { integerIn } from '../common/schemas.js';

/** The options of FreeCell. */
export interface FreeCellOptions {
  /** Microsoft's deal of this number, from 1 to 1,000,000; or 0 for a shuffled one. */
  deal: number;
  /** How many free cells are in use, from 1 to 4. */
  cells: number;
  /** Whether safe cards go home by themselves. */
  autoHome: boolean;
  /** Whether columns are built in one suit, as in Baker's Game, and not in alternating colours. */
  bySuit: boolean;
}

export const options: OptionRules<FreeCellOptions, never> = {
  defaults: { deal: 0, cells: 4, autoHome: true, bySuit: false },
  schema: v.object({
    deal: integerIn(0, 1_000_000),
    cells: integerIn(1, 4),
    autoHome: v.boolean(),
    bySuit: v.boolean(),
  }),
};
