import * as v from 'valibot';
import {
  Card,
  SUITS,
  isCardCode,
  type CardCode,
  type Hand,
  type Seat,
  type Suit,
} from '../../index.js';
import {
  DRAW_TWO_MARK,
  SKIP_MARK,
  WILD_MARK,
  isWild,
  meets,
  suitAndRankMarks,
  suitIndex,
  suitMark,
  type Pack,
} from './pack.js';
import { handOf, type Round } from './round.js';
import type { MauMauCall, MauMauMove } from './types.js';

export const cardCode = v.custom<CardCode>(isCardCode, 'expected a card code');

const FIELDS: Record<string, v.ObjectEntries> = {
  play: {
    card: cardCode,
    suit: v.optional(v.picklist(SUITS)),
    call: v.optional(v.picklist(['last', 'mau-mau'])),
  },
  draw: {},
  pass: {},
  layDown: {},
};

// The same as v.variant, at a fraction of its bytes.
export const moveSchema = v.lazy((move) => {
  const types = Object.keys(FIELDS);
  const type = types.find((name) => name === (move as { type?: unknown } | null)?.type);
  return v.object({ type: v.picklist(types), ...(type && FIELDS[type]) });
});

export const DRAW: MauMauMove = Object.freeze({ type: 'draw' });
export const PASS: MauMauMove = Object.freeze({ type: 'pass' });
export const LAY_DOWN: MauMauMove = Object.freeze({ type: 'layDown' });

// Every game shares one frozen copy of each play: a card, one of five wishes, one of three calls.
const sharedPlays: (MauMauMove | null)[] = Array.from({ length: 52 * 5 * 3 }, () => null);

export function playOf(card: Card, suit?: Suit, call?: MauMauCall): MauMauMove {
  const wishSlot = suit === undefined ? 0 : 1 + suitIndex(suit);
  const callSlot = call === undefined ? 0 : call === 'last' ? 1 : 2;
  return (sharedPlays[(card.index * 5 + wishSlot) * 3 + callSlot] ??= newPlay(card, suit, call));
}

function newPlay(card: Card, suit?: Suit, call?: MauMauCall): MauMauMove {
  return Object.freeze({
    type: 'play',
    card: card.code,
    ...(suit && { suit }),
    ...(call && { call }),
  });
}

export const isOrdinaryTurn = ({ skip, penalty, drawn }: Round): boolean =>
  !skip && penalty === 0 && !drawn;

/** The marks of which a card needs one, to be played now. */
function demandOf({ options, pack, pile, skip, penalty, wish }: Round): number {
  if (skip) return SKIP_MARK;
  if (penalty > 0) return options.stackPenalties ? DRAW_TWO_MARK : 0;
  const top = pile.topCard() as Card;
  const wild = options.wildOnWild || !isWild(pack, top) ? WILD_MARK : 0;
  return wild | (wish ? suitMark(wish) : suitAndRankMarks(top));
}

/** The card that the seat has drawn, if it may play no other. */
export const onlyCard = ({ options, drawn }: Round): Card | null =>
  drawn && options.afterDraw === 'play-drawn' ? drawn : null;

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

const mayPlay = (pack: Pack, card: Card, demand: number, only: Card | null): boolean =>
  meets(pack, card, demand) && (only === null || card === only);

export function playableCards(round: Round, hand: Hand): Card[] {
  const demand = demandOf(round);
  const only = onlyCard(round);
  return hand.cards.filter((card) => mayPlay(round.pack, card, demand, only));
}

/** SUITS, unfrozen, since a frozen list is slow to go through. */
export const WISHES = [...SUITS];

/** Each play without a call, and again with each call that it may carry. */
function withCalls(plays: MauMauMove[], round: Round, hand: Hand): MauMauMove[] {
  const moves: MauMauMove[] = [];
  for (const move of plays) {
    const { card: code, suit } = move as MauMauMove & { type: 'play' };
    const card = Card.of(code);
    moves.push(move);
    if (mayCallLast(round, hand)) moves.push(playOf(card, suit, 'last'));
    if (mayCallMauMau(round, hand, card)) moves.push(playOf(card, suit, 'mau-mau'));
  }
  return moves;
}

export function legalMoves(round: Round, seat: Seat): MauMauMove[] {
  if (seat !== round.turn) return [];
  const { options, pack } = round;
  const hand = handOf(round, seat);
  const demand = demandOf(round);
  const only = onlyCard(round);
  let moves: MauMauMove[] = [];
  for (let place = 0; place < hand.size; place++) {
    const card = hand.at(place) as Card;
    if (!mayPlay(pack, card, demand, only)) continue;
    if (!isWild(pack, card)) moves.push(playOf(card));
    else for (const suit of WISHES) moves.push(playOf(card, suit));
  }
  if (options.packs > 1) moves = [...new Set(moves)];
  if (options.lastCardCall || options.wildFinish === 'lay-down')
    moves = withCalls(moves, round, hand);

  const other = alternative(round, moves.length > 0);
  if (other) moves.push(other);
  if (mayLayDown(round, seat)) moves.push(LAY_DOWN);
  return moves;
}
