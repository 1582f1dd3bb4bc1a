// Play a card of the top card's suit or rank, or draw. Special cards make the next seat draw or
// miss a turn, turn the order round, give another turn, or name a suit. The first seat with no
// cards wins, and the others score what they hold as penalty points.
import * as v from 'valibot';
import { defineRules, type Rules } from '../../index.js';
import { cloneFor } from '../common/cloning.js';
import { apply } from './play/apply.js';
import { quickMove } from './bot/bot.js';
import { estimate } from './bot/estimate.js';
import { check } from './play/check.js';
import { deal, emptyRound } from './play/deal.js';
import { legalMoves, moveSchema } from './play/moves.js';
import { optionRules } from './options.js';
import { positionFields, readPosition, toPosition } from './play/position.js';
import { cloneRound, result, type Round } from './play/round.js';
import type { MauMauTypes } from './types.js';
import { allCards, hiddenCards, sample, view } from './play/view.js';

const sampleRound: Rules<MauMauTypes & { state: Round }>['sample'] = (seen, { random, events }) =>
  sample(seen, random, events);

/**
 * The rules of one round of Mau Mau, for 2 to 10 players.
 *
 * @example
 * ```ts
 * import { createGame } from 'cardtable';
 * import { mauMau } from 'cardtable/mau-mau';
 *
 * const game = createGame(mauMau, { players: 4, options: { preset: 'prsi' } });
 * game.view(0).hands[1]; // => ['??', '??', '??', '??']
 * ```
 */
export const mauMau: Rules<MauMauTypes> = defineRules<MauMauTypes & { state: Round }>({
  id: 'mau-mau',
  players: { min: 2, max: 10 },
  options: optionRules,
  best: 'lowest',
  setup: (context) =>
    deal(emptyRound(context.options, context.players), context.options.dealer, context),
  turn: (round) => round.turn,
  legalMoves,
  apply,
  result,
  view,
  moveSchema,
  check,
  positionSchema: v.object(positionFields),
  fromPosition: (position, { options, players }) =>
    readPosition(emptyRound(options, players), position),
  toPosition,
  sample: sampleRound,
  clone: /* @__PURE__ */ cloneFor(sampleRound, cloneRound),
  quickMove,
  estimate,
  allCards,
  hiddenCards,
});
