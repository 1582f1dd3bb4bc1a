import * as v from 'valibot';
import { Card, SUITS, type Hand, type Seat } from '../../../index.js';
import { cardCode } from '../../common/schemas.js';
import { effectOf, isWild, penaltyOf } from './pack.js';
import { DRAW, LAY_DOWN, PASS, WISHES, playOf, type Play } from './plays.js';
import { handOf, type Round } from './round.js';
import type { MauMauMove } from '../types.js';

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

export const isOrdinaryTurn = ({ skip, penalty, drawn }: Round): boolean =>
  !skip && penalty === 0 && !drawn;

/** A wild card fits anything. Any other must have the wished suit, or else match the suit or the rank, unless any suit may follow. */
export function fits({ options, pack, wish }: Round, card: Card, top: Card): boolean {
  if (isWild(pack, card)) return options.wildOnWild || !isWild(pack, top);
  if (wish !== null) return card.suit === wish;
  if (card.suit === top.suit || card.rank === top.rank) return true;
  return isWild(pack, top) && options.openingWild === 'any-suit';
}

/** Under `play-drawn`, a seat that has drawn may play no other card. */
export const isNotTheDrawnCard = ({ options, drawn }: Round, card: Card): boolean =>
  drawn !== null && options.afterDraw === 'play-drawn' && card !== drawn;

/** A card that makes the next seat draw goes on another such card of its effect, its suit or its rank. */
function addsToPenalty({ pack }: Round, card: Card, top: Card): boolean {
  const [effect, topEffect] = [effectOf(pack, card), effectOf(pack, top)];
  if (penaltyOf(effect) === 0) return false;
  return (
    effect === topEffect ||
    card.suit === top.suit ||
    card.rank === top.rank ||
    penaltyOf(topEffect) === 0
  );
}

/** The card with which the seat may jump in, if it may: the twin of a top card that is not wild. */
export function cardToJumpInWith(round: Round, seat: Seat): Card | null {
  const top = round.pile.topCard() as Card;
  const mayJumpIn = round.options.jumpIn && isOrdinaryTurn(round) && !isWild(round.pack, top);
  return mayJumpIn && handOf(round, seat).has(top) ? top : null;
}

/** Whether the seat to move may put this card on the top card. */
function mayPlay(round: Round, card: Card, top: Card): boolean {
  const { options, pack } = round;
  if (round.skip) return effectOf(pack, card) === 'skip';
  if (round.penalty > 0) return options.stackPenalties && addsToPenalty(round, card, top);
  return fits(round, card, top) && !isNotTheDrawnCard(round, card);
}

/** The move that the seat has instead of a play, if it has one. */
export function moveInsteadOfPlay(round: Round, canPlay: boolean): MauMauMove | null {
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

export function playableCards(round: Round, hand: Hand): Card[] {
  const top = round.pile.topCard() as Card;
  const playable: Card[] = [];
  for (let place = 0; place < hand.size; place++) {
    const card = hand.at(place) as Card;
    if (mayPlay(round, card, top)) playable.push(card);
  }
  return playable;
}

/** Each play without a call, and again with each call that it may carry. */
function withCalls(plays: Play[], round: Round, hand: Hand): Play[] {
  const moves: Play[] = [];
  for (const play of plays) {
    const card = Card.of(play.card);
    moves.push(play);
    if (mayCallLast(round, hand)) moves.push(playOf(card, play.suit, 'last'));
    if (mayCallMauMau(round, hand, card)) moves.push(playOf(card, play.suit, 'mau-mau'));
  }
  return moves;
}

function legalPlays(round: Round, hand: Hand): Play[] {
  const { options, pack } = round;
  const top = round.pile.topCard() as Card;
  let plays: Play[] = [];
  for (let place = 0; place < hand.size; place++) {
    const card = hand.at(place) as Card;
    if (!mayPlay(round, card, top)) continue;
    if (isWild(pack, card)) for (const suit of WISHES) plays.push(playOf(card, suit));
    else plays.push(playOf(card));
  }
  // Twins are one move.
  if (options.packs > 1) plays = [...new Set(plays)];
  const hasCalls = options.lastCardCall || options.wildFinish === 'lay-down';
  return hasCalls ? withCalls(plays, round, hand) : plays;
}

export function legalMoves(round: Round, seat: Seat): MauMauMove[] {
  if (seat !== round.turn) {
    const twin = cardToJumpInWith(round, seat);
    return twin ? withCalls([playOf(twin)], round, handOf(round, seat)) : [];
  }
  const moves: MauMauMove[] = legalPlays(round, handOf(round, seat));
  const other = moveInsteadOfPlay(round, moves.length > 0);
  if (other) moves.push(other);
  if (mayLayDown(round, seat)) moves.push(LAY_DOWN);
  return moves;
}
