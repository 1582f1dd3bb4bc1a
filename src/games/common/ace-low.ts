import { SUITS, type Card } from '../../index.js';

/** From 1 for an ace to 13 for a king. A card's `index` has four to a rank, with the aces last. */
export const heightOf = (card: Card): number =>
  card.rank === 'A' ? 1 : Math.floor(card.index / SUITS.length) + 2;
