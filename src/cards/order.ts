import { SUITS, type Card, type CardLike } from './card.js';

const AFTER_THE_PACK = 52;

const placeByRank = (card: Partial<Card>): number => card.index ?? AFTER_THE_PACK;
const placeBySuit = ({ suit }: Partial<Card>): number =>
  suit && SUITS.includes(suit) ? SUITS.indexOf(suit) : AFTER_THE_PACK;

/** Orders cards from 2 to ace, then by suit. Jokers and other cards come last, by code. */
export function byRank(a: CardLike, b: CardLike): number {
  const byPlace = placeByRank(a as Card) - placeByRank(b as Card);
  return byPlace || (a.code < b.code ? -1 : Number(a.code > b.code));
}

/** Orders cards by suit, then as {@link byRank} does. */
export function bySuit(a: CardLike, b: CardLike): number {
  return placeBySuit(a as Card) - placeBySuit(b as Card) || byRank(a, b);
}
