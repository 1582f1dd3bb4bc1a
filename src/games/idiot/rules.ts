// Each seat has a hand, three cards face up and three face down, and plays them in that order. A
// play must match or beat the pile; whoever cannot picks the pile up. Some ranks are wild, and some
// reset, lower or burn the pile. Whoever is left with cards is the idiot.
import { defineRules, rankSeats, type Outcome, type Rules } from '../../index.js';
import { apply } from './play/apply.js';
import { quickMove } from './bot/bot.js';
import { estimate } from './bot/estimate.js';
import { check } from './play/check.js';
import { legalMoves, moveSchema } from './play/moves.js';
import { optionRules } from './options.js';
import { fromPosition, positionSchema, toPosition } from './play/position.js';
import { setup } from './play/setup.js';
import { cardCount, endingOf, type State } from './play/state.js';
import type { IdiotEnding, IdiotTypes } from './types.js';
import { allCards, hiddenCards, sample, view } from './play/view.js';

function result(state: State): Outcome<IdiotEnding> | null {
  const reason = endingOf(state);
  if (!reason) return null;
  const scores = state.seats.map(cardCount);
  const stillIn = rankSeats(scores, 'lowest').slice(state.out.length > 0 ? 1 : 0);
  return { reason, ranking: [...state.out.map((seat) => [seat]), ...stillIn], scores };
}

/**
 * The rules of Idiot (Shithead), for 2 to 10 players.
 *
 * @example
 * ```ts
 * import { createGame } from 'cardtable';
 * import { idiot } from 'cardtable/idiot';
 *
 * const game = createGame(idiot, { players: 3, options: { preset: 'shithead' } });
 * game.legalMoves(0).length; // => 20
 * ```
 */
export const idiot: Rules<IdiotTypes> = defineRules<IdiotTypes & { state: State }>({
  id: 'idiot',
  players: { min: 2, max: 10 },
  options: optionRules,
  best: 'lowest',
  setup,
  turn: (state) => state.turn,
  mustMove: (state, seat) => seat === state.turn || state.arranging.includes(seat),
  legalMoves,
  apply,
  result,
  view,
  moveSchema,
  check,
  positionSchema,
  fromPosition,
  toPosition,
  sample: (seen, { random }) => sample(seen, random),
  quickMove,
  estimate,
  allCards,
  hiddenCards,
});
