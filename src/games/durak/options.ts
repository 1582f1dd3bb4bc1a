import * as v from 'valibot';
import { CardGameError, type OptionRules } from '../../index.js';

/** The options of Durak. */
export interface DurakOptions {
  /** Whether a defender may pass the attack on with a card of its rank, as in Perevodnoy. */
  transfer: boolean;
  /** Whether only the two seats beside the defender throw in. */
  neighboursOnly: boolean;
  /** Whether a bout has at most five attacks, until one has been beaten off. */
  fiveFirst: boolean;
  /** How many cards there are: from the 9, the 6 or the 2 up to the ace. 24 serve four players at most. */
  packSize: 24 | 36 | 52;
}

export const options: OptionRules<DurakOptions, never> = {
  defaults: { transfer: false, neighboursOnly: false, fiveFirst: false, packSize: 36 },
  schema: v.object({
    transfer: v.boolean(),
    neighboursOnly: v.boolean(),
    fiveFirst: v.boolean(),
    packSize: v.picklist([24, 36, 52]),
  }),
  fit(chosen, { players }) {
    if (chosen.packSize > 24 || players <= 4) return chosen;
    const message = `options.packSize must be 36 or 52 for ${players} players.`;
    throw new CardGameError('invalid-options', message);
  },
};
