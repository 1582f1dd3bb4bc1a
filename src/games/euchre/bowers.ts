// How Euchre ranks its cards. The jack of trumps, the right bower, is highest. Next is the other jack of that colour,
// the left bower, which is a trump in every way.
import { RANKS, type Card, type Suit } from '../../index.js';
import { maxBy } from '../common/lists.js';

/** Null until trumps are made. */
type Trump = Suit | null;

const SAME_COLOUR: Record<Suit, Suit> = {
  clubs: 'spades',
  spades: 'clubs',
  hearts: 'diamonds',
  diamonds: 'hearts',
};

export const isRightBower = (card: Card, trump: Trump): boolean =>
  card.rank === 'J' && card.suit === trump;
const isLeftBower = (card: Card, trump: Trump): boolean =>
  card.rank === 'J' && SAME_COLOUR[card.suit] === trump;

/** The suit that a card counts as. */
export const suitOf = (card: Card, trump: Trump): Suit =>
  isLeftBower(card, trump) ? SAME_COLOUR[card.suit] : card.suit;

export const isTrump = (card: Card, trump: Trump): boolean => suitOf(card, trump) === trump;

/** Greater for a higher card, and for any trump than for any other card. */
export function strengthOf(card: Card, trump: Trump): number {
  if (isRightBower(card, trump)) return 41;
  if (isLeftBower(card, trump)) return 40;
  return RANKS.indexOf(card.rank) + (card.suit === trump ? 20 : 0);
}

/** Which card wins a trick, as its place in the order played: the highest trump, or else the highest of the suit led. */
export function winningPlace(trick: readonly Card[], trump: Trump): number {
  const [led] = trick.map((card) => suitOf(card, trump));
  const contenders = trick.filter((card) => isTrump(card, trump) || suitOf(card, trump) === led);
  const best = maxBy(contenders, (card) => strengthOf(card, trump));
  return trick.findIndex((card) => card === best);
}
