import * as v from 'valibot';
import { CardGameError, type OptionRules } from '../../index.js';
import { integerIn } from '../common/schemas.js';

/** The options of Blackjack. */
export interface BlackjackOptions {
  /** The length of the game, from 1 to 100. */
  rounds: number;
  /** How many packs are in the shoe, from 1 to 8. One serves only one or two players. */
  packs: number;
  /** Whether the dealer also draws on a 17 in which an ace counts 11. */
  hitSoft17: boolean;
  /** Whether a side bet is offered against an ace. */
  insurance: boolean;
  /** Whether a seat may give a hand up for half its bet, after the peek. */
  surrender: boolean;
}

export const options: OptionRules<BlackjackOptions, never> = {
  defaults: { rounds: 10, packs: 4, hitSoft17: false, insurance: true, surrender: false },
  schema: v.object({
    rounds: integerIn(1, 100),
    packs: integerIn(1, 8),
    hitSoft17: v.boolean(),
    insurance: v.boolean(),
    surrender: v.boolean(),
  }),
  fit(chosen, { players }) {
    if (chosen.packs > 1 || players <= 2) return chosen;
    const message = `options.packs must be 2 or more for ${players} players.`;
    throw new CardGameError('invalid-options', message);
  },
};
