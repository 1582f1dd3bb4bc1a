// Each seat has a hand, three cards face up and three face down, and plays them in that order. A
// play must match or beat the pile; whoever cannot picks the pile up. Some ranks are wild, and some
// reset, lower or burn the pile. Whoever is left with cards is the idiot.
//
// Idiot with jokers adds a fourteenth rank, which fits on anything and is never the card to beat.
import * as v from 'valibot';
import {
  defineRules,
  isCardCode,
  rankSeats,
  type OptionRules,
  type Outcome,
  type Rules,
} from '../../index.js';
import { cloneFor } from '../common/cloning.js';
import { cardCode } from '../common/schemas.js';
import { apply } from './play/apply.js';
import { quickMove } from './bot/bot.js';
import { estimate } from './bot/estimate.js';
import { check } from './play/check.js';
import { legalMoves, moveSchemaOf } from './play/moves.js';
import type { IdiotJokersTypes } from './joker-types.js';
import {
  jokerOptionRules,
  optionRules,
  type IdiotJokersOptions,
  type IdiotPreset,
} from './options.js';
import { isJokerCode, type Code } from './play/pack.js';
import { fromPosition, positionSchemaOf, toPosition } from './play/position.js';
import { setup } from './play/setup.js';
import { cardCount, cloneState, endingOf, type State } from './play/state.js';
import type { IdiotEnding, IdiotTypes } from './types.js';
import { allCards, hiddenCards, sample, view } from './play/view.js';

function result(state: State): Outcome<IdiotEnding> | null {
  const reason = endingOf(state);
  if (!reason) return null;
  const scores = state.seats.map(cardCount);
  const stillIn = rankSeats(scores, 'lowest').slice(state.out.length > 0 ? 1 : 0);
  return { reason, ranking: [...state.out.map((seat) => [seat]), ...stillIn], scores };
}

const sampleState: Rules<IdiotJokersTypes & { state: State }>['sample'] = (seen, { random }) =>
  sample(seen, random);

/** The one body of rules. Its types allow jokers, which only a module's options and schemas let in. */
function rulesOf(
  id: string,
  options: OptionRules<IdiotJokersOptions, IdiotPreset>,
  code: v.GenericSchema<Code>,
): Rules<IdiotJokersTypes> {
  return defineRules<IdiotJokersTypes & { state: State }>({
    id,
    players: { min: 2, max: 10 },
    options,
    best: 'lowest',
    setup,
    turn: (state) => state.turn,
    mustMove: (state, seat) => seat === state.turn || state.arranging.includes(seat),
    legalMoves,
    apply,
    result,
    view,
    moveSchema: moveSchemaOf(code),
    check,
    positionSchema: positionSchemaOf(code),
    fromPosition,
    toPosition,
    sample: sampleState,
    clone: cloneFor(sampleState, cloneState),
    quickMove,
    estimate,
    allCards,
    hiddenCards,
  });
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
export const idiot = /* @__PURE__ */ rulesOf('idiot', optionRules, cardCode) as Rules<IdiotTypes>;

const cardOrJokerCode = /* @__PURE__ */ v.custom<Code>(
  (value) => isCardCode(value) || isJokerCode(value),
  'expected a card code',
);

/**
 * The rules of Idiot with two jokers in each pack, for 2 to 10 players. A joker fits on anything, and the option `joker`
 * says what else it does.
 *
 * @example
 * ```ts
 * import { createGame } from 'cardtable';
 * import { idiotWithJokers } from 'cardtable/idiot';
 *
 * const game = createGame(idiotWithJokers, { players: 3, options: { joker: 'pick-up' } });
 * game.view(0).stock.length; // => 27
 * ```
 */
export const idiotWithJokers: Rules<IdiotJokersTypes> = /* @__PURE__ */ rulesOf(
  'idiot-jokers',
  jokerOptionRules,
  cardOrJokerCode,
);
