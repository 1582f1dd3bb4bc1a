// Black and red take turns to place a card on a 5 × 5 board. Three adjacent top cards of one suit
// are a line, and three cards of one rank on a cell a triple; either is captured at once. The border
// takes only a card that completes a line, and is then locked. More captured cards win.
import { Deck, Hand, Pile, defineRules, rankSeats, type Rules } from '../../index.js';
import { cloneFor } from '../common/cloning.js';
import { apply, startTurn } from './play/apply.js';
import { Board } from './play/board.js';
import { quickMove } from './bot/bot.js';
import { estimate } from './bot/estimate.js';
import { check, legalMoves, moveSchema } from './play/moves.js';
import { optionRules } from './options.js';
import { fromPosition, positionSchema, toPosition } from './play/position.js';
import { HALF_PACKS, cloneState, type State } from './play/state.js';
import type { CleaverTypes } from './types.js';
import { allCards, hiddenCards, sample, view } from './play/view.js';

const sampleState: Rules<CleaverTypes & { state: State }>['sample'] = (seen, { random }) =>
  sample(seen, random);

/**
 * The rules of Cleaver, for two players.
 *
 * @example
 * ```ts
 * import { createGame } from 'cardtable';
 * import { cleaver } from 'cardtable/cleaver';
 *
 * const game = createGame(cleaver, { options: { preset: 'barricades' } });
 * game.play(0, { type: 'barricade', cell: 'a3' });
 * game.view(1).barricades; // => ['a3']
 * ```
 */
export const cleaver: Rules<CleaverTypes> = defineRules<CleaverTypes & { state: State }>({
  id: 'cleaver',
  players: { min: 2, max: 2 },
  options: optionRules,
  setup(context) {
    const { options, random } = context;
    const seats = HALF_PACKS.map((cards) => ({
      stock: new Deck(cards).shuffle(random),
      hand: new Hand(),
      captured: new Pile(),
    }));
    const state = {
      options,
      board: new Board(options.shortDiagonals),
      seats,
      turn: 0,
      ending: null,
    };
    startTurn(state, options.firstPlayer, context);
    return state;
  },
  turn: (state) => state.turn,
  legalMoves,
  apply,
  result({ ending, seats }) {
    if (!ending) return null;
    const scores = seats.map(({ captured }) => captured.size);
    return { reason: ending, ranking: rankSeats(scores), scores };
  },
  view,
  moveSchema,
  check,
  positionSchema,
  fromPosition,
  toPosition,
  sample: sampleState,
  clone: /* @__PURE__ */ cloneFor(sampleState, cloneState),
  quickMove,
  estimate,
  allCards,
  hiddenCards,
});
