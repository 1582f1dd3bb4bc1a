// The order of the cards, from the 3 up to the ace and the 2, and the sets that a hand can play.
import { RANKS, SUITS, type Card, type Rank } from '../../index.js';

/** From 1 for a 3 to 13 for a 2. */
export const heightOf = (rank: Rank): number => (rank === '2' ? RANKS.length : RANKS.indexOf(rank));

/** By rank, and within a rank clubs, diamonds, hearts, spades. */
export const lowToHigh = (cards: readonly Card[]): Card[] =>
  [...cards].sort(
    (a, b) => heightOf(a.rank) - heightOf(b.rank) || SUITS.indexOf(a.suit) - SUITS.indexOf(b.suit),
  );

const subsetsOf = (cards: Card[]): Card[][] =>
  cards.flatMap((card, at) => [
    [card],
    ...subsetsOf(cards.slice(at + 1)).map((later) => [card, ...later]),
  ]);

/** Every choice of cards of one rank, in the deck's order, and for each rank the smaller sets first. */
export function setsIn(cards: readonly Card[]): Card[][] {
  const inOrder = [...cards].sort((a, b) => a.index - b.index);
  return RANKS.flatMap((rank) =>
    subsetsOf(inOrder.filter((card) => card.rank === rank)).sort((a, b) => a.length - b.length),
  );
}
