// What cards count, and how a hand fares against the dealer's.
import type { Card, Wording } from '../../index.js';
import { sum } from '../common/lists.js';

export const isAce = (card: Card): boolean => card.rank === 'A';
/** An ace is 1 here, and a court card 10. */
export const valueOf = (card: Card): number => (isAce(card) ? 1 : Number(card.rank) || 10);

/** Whether an ace counts 11, as one does unless that would go over 21. */
export const isSoft = (cards: readonly Card[]): boolean =>
  cards.some(isAce) && sum(cards.map(valueOf)) <= 11;
export const totalOf = (cards: readonly Card[]): number =>
  sum(cards.map(valueOf)) + (isSoft(cards) ? 10 : 0);
export const isTwoCard21 = (cards: readonly Card[]): boolean =>
  cards.length === 2 && totalOf(cards) === 21;

/** "17" or "soft 17", as a param of a message. */
export const nameOfTotal = (
  cards: readonly Card[],
): { text: string; params: Exclude<Wording, string>[1] } => ({
  text: '{soft, select, true {soft {total}} other {{total}}}',
  params: { soft: isSoft(cards) && totalOf(cards) < 21, total: totalOf(cards) },
});

/** What a hand wins for each chip of its bet. */
export const PAYS = { blackjack: 1.5, wins: 1, ties: 0, surrendered: -0.5, loses: -1, bust: -1 };
export type Outcome = keyof typeof PAYS;
