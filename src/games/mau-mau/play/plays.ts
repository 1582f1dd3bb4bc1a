// Every game shares one frozen object for each move. The engine knows a frozen, listed move by its
// identity, so it neither copies nor checks it again, and listing moves makes no new objects.
import { Card, SUITS, type Suit } from '../../../index.js';
import type { MauMauCall, MauMauMove } from '../types.js';

export type Play = MauMauMove & { type: 'play' };

export const DRAW: MauMauMove = Object.freeze({ type: 'draw' });
export const PASS: MauMauMove = Object.freeze({ type: 'pass' });
export const LAY_DOWN: MauMauMove = Object.freeze({ type: 'layDown' });

/** A copy of SUITS that is not frozen, since engines go through a frozen list more slowly. */
export const WISHES = [...SUITS];

const newPlay = (card: Card, suit?: Suit, call?: MauMauCall): Play =>
  Object.freeze({ type: 'play', card: card.code, ...(suit && { suit }), ...(call && { call }) });

/** One card's plays with one call, or with none. */
interface Plays {
  withNoWish: Play;
  /** In the order of WISHES. */
  withWishes: Play[];
}

const playsWith = (call?: MauMauCall): Plays[] =>
  Card.all.map((card) => ({
    withNoWish: newPlay(card, undefined, call),
    withWishes: WISHES.map((suit) => newPlay(card, suit, call)),
  }));

/** By the card's index. */
const WITH_NO_CALL = playsWith();
const WITH_CALL = { last: playsWith('last'), 'mau-mau': playsWith('mau-mau') };

export function playOf(card: Card, suit?: Suit, call?: MauMauCall): Play {
  const { withNoWish, withWishes } = (call ? WITH_CALL[call] : WITH_NO_CALL)[card.index] as Plays;
  return suit ? (withWishes[WISHES.indexOf(suit)] as Play) : withNoWish;
}
