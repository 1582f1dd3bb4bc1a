// Make a scopa, or else the best capture, or else place the least prized card. Try to leave no scopa for the next seat.
import { Card } from '../../index.js';
import type { QuickMoveOf } from '../../kit/index.js';
import { maxBy, sum } from '../common/lists.js';
import { takesAll, type Scopa, type rules } from './rules.js';
import { isDiamond, valueOf } from './values.js';

/** More than any cards' prizes, for a reason that outweighs them. */
const DECISIVE = 500;

function prizeOf(t: Scopa, card: Card): number {
  const isPoint = card.code === '7D' || (card.code === 'KD' && t.options.reBello);
  const startsNapola = t.options.napola && isDiamond(card) && valueOf(card) <= 3;
  const forPrimiera = card.rank === '7' ? 6 : card.rank === '6' ? 2 : 0;
  return 1 + (isPoint ? 20 : 0) + (startsNapola ? 8 : 0) + (isDiamond(card) ? 3 : 0) + forPrimiera;
}

/** One card may sweep a table that adds up to 10 or less. */
const riskOf = (tableWorth: number): number => (tableWorth > 0 && tableWorth <= 10 ? 5 : 0);

export const quickMove: QuickMoveOf<typeof rules> = (t, me, moves) => {
  const tableWorth = sum(t.table.cards.map(valueOf));
  return maxBy(moves, (move) => {
    const card = Card.of(move.card);
    if (move.type === 'place') return -prizeOf(t, card) - riskOf(tableWorth + valueOf(card));
    const cards = move.cards.map(Card.of);
    const left = tableWorth - sum(cards.map(valueOf));
    const prizes = sum([card, ...cards].map((taken) => prizeOf(t, taken)));
    const isScopa = left === 0 && !takesAll(t, card);
    return (isScopa ? 2 : 1) * DECISIVE + prizes - riskOf(left);
  });
};
