import * as v from 'valibot';
import type { OptionRules } from '../../index.js';
import { integerIn } from '../common/schemas.js';

/** The options of Klondike. */
export interface KlondikeOptions {
  /** How many cards a `turn` takes. */
  draw: 1 | 3;
  /** How often the player may go through the stock, from 1 to 9; or 0 for no limit. */
  passes: number;
  /** Whether a card may come back from a home. */
  fromHome: boolean;
}

export const options: OptionRules<KlondikeOptions, never> = {
  defaults: { draw: 1, passes: 0, fromHome: true },
  schema: v.object({ draw: v.picklist([1, 3]), passes: integerIn(0, 9), fromHome: v.boolean() }),
};
