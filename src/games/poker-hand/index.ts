import type { Card, CardCode } from '../../index.js';
import { bestHand, type PokerHand } from './best-hand.js';
import { readCards } from './read-cards.js';

export type { PokerHand };

/**
 * The best poker hand in five to seven cards. An ace is high, or low in 5-4-3-2-A, and suits never break a tie.
 *
 * @param cards - Different cards or their codes, in any order: a list, or another iterable such as a `Hand` or a zone.
 * @returns The hand's `kind`, a `value` to compare it by, and its five `cards`.
 * @throws A `CardGameError`: `invalid-card` for a joker or anything else that is not one of the 52 cards, and
 * `invalid-options` for too few or too many cards, a repeated card, or something that is not a list.
 *
 * @example
 * ```ts
 * import { parseCards } from 'cardtable';
 * import { pokerHand } from 'cardtable/games';
 *
 * const hand = pokerHand(['KS', '5D', 'KH', '5C', '9S', '2D', 'AC']);
 * hand.kind; // => 'two-pairs'
 * hand.cards.join(' '); // => 'K♠ K♥ 5♦ 5♣ A♣'
 * pokerHand(parseCards('A♠ 2♦ 3♣ 4♥ 5♠')).value > hand.value; // => true
 * ```
 */
export function pokerHand(cards: Iterable<Card | CardCode>): PokerHand {
  return bestHand(readCards(cards));
}
