// What the forty cards are worth: for capturing, and in a side's pile.
import { SUITS, type Card, type Rank } from '../../index.js';
import { sum } from '../common/lists.js';

/** From the ace, which is worth 1, to the king, which is worth 10. */
export const SCOPA_RANKS: readonly Rank[] = ['A', '2', '3', '4', '5', '6', '7', 'J', 'Q', 'K'];

const PRIMIERA: Partial<Record<Rank, number>> = { 7: 21, 6: 18, A: 16, 5: 15, 4: 14, 3: 13, 2: 12 };
const COURT_PRIMIERA = 10;

export const valueOf = (card: Card): number => SCOPA_RANKS.indexOf(card.rank) + 1;
export const isDiamond = (card: Card): boolean => card.suit === 'diamonds';

/** Every set of these cards whose values add up to the total, single cards too. Each keeps the cards' order. */
export function setsWorth(total: number, cards: readonly Card[]): Card[][] {
  const sets = [{ cards: [] as Card[], worth: 0 }];
  for (const card of cards) {
    const value = valueOf(card);
    for (const set of sets.filter(({ worth }) => worth + value <= total))
      sets.push({ cards: [...set.cards, card], worth: set.worth + value });
  }
  return sets.filter(({ worth }) => worth === total).map((set) => set.cards);
}

/** The sum of the best card of each suit, or 0 for a pile that lacks a suit. */
export function primieraOf(pile: readonly Card[]): number {
  const bests = SUITS.map((suit) => {
    const cards = pile.filter((card) => card.suit === suit);
    return Math.max(0, ...cards.map(({ rank }) => PRIMIERA[rank] ?? COURT_PRIMIERA));
  });
  return bests.includes(0) ? 0 : sum(bests);
}

/** The length of the run of diamonds from the ace, or 0 if it stops short of the 3. */
export function napolaOf(pile: readonly Card[]): number {
  const values = pile.filter(isDiamond).map(valueOf);
  let length = 0;
  while (values.includes(length + 1)) length++;
  return length >= 3 ? length : 0;
}
