import { Card, type Objection, type Seat } from '../../../index.js';
import { refusalText } from '../../../words/placeholders.js';
import {
  moveInsteadOfPlay,
  cardToJumpInWith,
  isOrdinaryTurn,
  mayCallLast,
  mayCallMauMau,
  mayLayDown,
  isNotTheDrawnCard,
  playableCards,
} from './moves.js';
import { isWild } from './pack.js';
import { handOf, type Round } from './round.js';
import type { MauMauMove, MauMauReason } from '../types.js';

export const REFUSALS: Record<MauMauReason | 'facing-stacked-penalty', string> = {
  'not-held': 'You do not have {card}.',
  'no-match': '{card} must have the suit or rank of {top}.',
  'wrong-suit': 'The wish is {suit}.',
  'wild-on-wild': 'A wild card cannot go on a wild card.',
  'facing-skip': 'Answer the skip with another, or miss the turn.',
  'facing-penalty': 'Draw {count} cards.',
  'facing-stacked-penalty': 'Draw {count} cards, or add to the penalty.',
  'not-drawn-card': 'You may play only the drawn card.',
  'already-drawn': 'You have drawn: now play or pass.',
  'must-name-suit': '{card} is wild, so name a suit.',
  'cannot-name-suit': 'Only a wild card names a suit.',
  'wrong-call': 'That call does not fit this play.',
  'must-play': 'You have a card that fits, so you must play.',
  'nothing-to-draw': 'There is nothing to draw.',
  'cannot-pass': 'Play a card or draw one.',
  'not-twin': 'Out of turn, you may play only the other {top}.',
  'not-called': 'You have not called mau-mau.',
};

export function check(round: Round, seat: Seat, move: MauMauMove): Objection<MauMauReason> | null {
  const reason = faultOf(round, seat, move);
  if (!reason) return null;
  const mayStack = reason === 'facing-penalty' && round.options.stackPenalties;
  const text = REFUSALS[mayStack ? 'facing-stacked-penalty' : reason];
  return { reason, ...refusalText(text, valuesFor(reason, round, move)) };
}

function faultOf(round: Round, seat: Seat, move: MauMauMove): MauMauReason | null {
  const isJumpIn = move.type === 'play' && move.card === cardToJumpInWith(round, seat)?.code;
  if (seat !== round.turn && !isJumpIn) return 'not-twin';
  return move.type === 'play' ? playFault(round, seat, move) : otherFault(round, seat, move);
}

function playFault(
  round: Round,
  seat: Seat,
  { card: code, suit, call }: MauMauMove & { type: 'play' },
): MauMauReason | null {
  const hand = handOf(round, seat);
  const card = Card.of(code);
  if (!hand.has(card)) return 'not-held';
  if (!playableCards(round, hand).includes(card)) return whyUnplayable(round, card);
  if (isWild(round.pack, card) !== Boolean(suit))
    return suit ? 'cannot-name-suit' : 'must-name-suit';
  if (call === 'last' && !mayCallLast(round, hand)) return 'wrong-call';
  return call === 'mau-mau' && !mayCallMauMau(round, hand, card) ? 'wrong-call' : null;
}

function whyUnplayable(round: Round, card: Card): MauMauReason {
  if (round.skip) return 'facing-skip';
  if (round.penalty > 0) return 'facing-penalty';
  if (isNotTheDrawnCard(round, card)) return 'not-drawn-card';
  if (isWild(round.pack, card)) return 'wild-on-wild';
  return round.wish ? 'wrong-suit' : 'no-match';
}

function otherFault(round: Round, seat: Seat, { type }: MauMauMove): MauMauReason | null {
  const allowed = moveInsteadOfPlay(round, playableCards(round, handOf(round, seat)).length > 0);
  if (type === 'layDown' ? mayLayDown(round, seat) : type === allowed?.type) return null;
  if (!isOrdinaryTurn(round)) {
    if (round.skip) return 'facing-skip';
    return round.penalty > 0 ? 'facing-penalty' : 'already-drawn';
  }
  if (type === 'layDown') return 'not-called';
  if (!allowed) return 'must-play';
  return type === 'draw' ? 'nothing-to-draw' : 'cannot-pass';
}

function valuesFor(
  reason: MauMauReason,
  { pile, wish, penalty }: Round,
  move: MauMauMove,
): Objection<MauMauReason>['params'] {
  if (reason === 'facing-penalty') return { count: penalty };
  if (reason === 'wrong-suit') return { suit: `${wish}` };
  const top = `${pile.topCard()}`;
  return move.type === 'play' ? { card: `${Card.of(move.card)}`, top } : { top };
}
