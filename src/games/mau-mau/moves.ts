import * as v from 'valibot';
import {
  SUITS,
  isCardCode,
  type Card,
  type CardCode,
  type Hand,
  type Seat,
  type Suit,
} from '../../index.js';
import { effectOf, isWild } from './pack.js';
import { handOf, type Round } from './round.js';
import type { MauMauCall, MauMauMove } from './types.js';

export const cardCode = v.custom<CardCode>(isCardCode, 'expected a card code such as "QS"');

export const moveSchema = v.variant('type', [
  v.object({
    type: v.literal('play'),
    card: cardCode,
    suit: v.optional(v.picklist(SUITS)),
    call: v.optional(v.picklist(['last', 'mau-mau'])),
  }),
  v.object({ type: v.literal('draw') }),
  v.object({ type: v.literal('pass') }),
  v.object({ type: v.literal('layDown') }),
]);

export const DRAW: MauMauMove = Object.freeze({ type: 'draw' });
export const PASS: MauMauMove = Object.freeze({ type: 'pass' });
export const LAY_DOWN: MauMauMove = Object.freeze({ type: 'layDown' });

// Every game shares one frozen copy of each play: a card, one of five wishes, one of three calls.
const sharedPlays: (MauMauMove | undefined)[] = Array(52 * 5 * 3).fill(undefined);

export function playOf(card: Card, suit?: Suit, call?: MauMauCall): MauMauMove {
  const wishSlot = suit ? 1 + SUITS.indexOf(suit) : 0;
  const callSlot = call ? (call === 'last' ? 1 : 2) : 0;
  return (sharedPlays[(card.index * 5 + wishSlot) * 3 + callSlot] ??= Object.freeze({
    type: 'play',
    card: card.code,
    ...(suit && { suit }),
    ...(call && { call }),
  }));
}

export const isOrdinaryTurn = ({ skip, penalty, drawn }: Round): boolean =>
  !skip && penalty === 0 && !drawn;

export type CardBar =
  'facing-skip' | 'facing-penalty' | 'not-drawn-card' | 'wild-on-wild' | 'wrong-suit' | 'no-match';

/** Why the seat to move may not play this card, if it may not. */
export function cardBar(round: Round, card: Card): CardBar | null {
  const { options, pack, drawn, wish } = round;
  const effect = effectOf(pack, card);
  if (round.skip) return effect === 'skip' ? null : 'facing-skip';
  if (round.penalty > 0)
    return effect === 'draw-two' && options.stackPenalties ? null : 'facing-penalty';
  if (drawn && options.afterDraw === 'play-drawn' && card !== drawn) return 'not-drawn-card';

  const top = round.pile.topCard() as Card;
  if (effect === 'wild') return options.wildOnWild || !isWild(pack, top) ? null : 'wild-on-wild';
  if (wish) return card.suit === wish ? null : 'wrong-suit';
  return card.suit === top.suit || card.rank === top.rank ? null : 'no-match';
}

/** The move that the seat has instead of a play, if it has one. */
export function alternative(round: Round, canPlay: boolean): MauMauMove | null {
  if (round.skip) return PASS;
  if (round.penalty > 0) return DRAW;
  if (round.drawn) return PASS;
  if (canPlay && !round.options.voluntaryDraw) return null;
  return round.stock.size > 0 || round.pile.size > 1 ? DRAW : PASS;
}

export const mayLayDown = (round: Round, seat: Seat): boolean =>
  round.calls[seat] === 'mau-mau' && isOrdinaryTurn(round);

export const mayCallLast = ({ options }: Round, hand: Hand): boolean =>
  options.lastCardCall && hand.size === 2;

/** Whether playing this card leaves only wild cards, one or more, under rules that reward it. */
export function mayCallMauMau({ options, pack }: Round, hand: Hand, card: Card): boolean {
  if (options.wildFinish !== 'lay-down' || hand.size < 2) return false;
  let plainCardsLeft = isWild(pack, card) ? 0 : -1;
  for (let place = 0; place < hand.size && plainCardsLeft <= 0; place++) {
    if (!isWild(pack, hand.at(place) as Card)) plainCardsLeft++;
  }
  return plainCardsLeft === 0;
}

/** The different cards that the seat may play. */
export function playableCards(round: Round, hand: Hand): Card[] {
  const playable: Card[] = [];
  for (let place = 0; place < hand.size; place++) {
    const card = hand.at(place) as Card;
    if (!cardBar(round, card) && !playable.includes(card)) playable.push(card);
  }
  return playable;
}

const NO_WISH = [undefined];
const EVERY_WISH = [...SUITS];

export function legalMoves(round: Round, seat: Seat): MauMauMove[] {
  if (seat !== round.turn) return [];
  const hand = handOf(round, seat);
  const moves: MauMauMove[] = [];
  for (const card of playableCards(round, hand)) {
    for (const suit of isWild(round.pack, card) ? EVERY_WISH : NO_WISH) {
      moves.push(playOf(card, suit));
      if (mayCallLast(round, hand)) moves.push(playOf(card, suit, 'last'));
      if (mayCallMauMau(round, hand, card)) moves.push(playOf(card, suit, 'mau-mau'));
    }
  }
  const other = alternative(round, moves.length > 0);
  if (other) moves.push(other);
  if (mayLayDown(round, seat)) moves.push(LAY_DOWN);
  return moves;
}
