// Take a discard only to lay it down at once, lay down all that will go, and throw the highest card that has no partner.
import { Card, type Seat } from '../../index.js';
import type { QuickMoveOf } from '../../kit/index.js';
import { heightOf } from '../common/ace-low.js';
import { maxBy } from '../common/lists.js';
import { canLayOff, meldsIn } from '../common/melds.js';
import { mayLayOff, meldsOnTable, valueOf, type Rummy, type rules } from './rules.js';

function isWorthTaking(t: Rummy, me: Seat, card: Card): boolean {
  const { aceHigh } = t.options;
  const melds = meldsIn([...t.hand(me).cards, card], aceHigh);
  if (melds.some((meld) => meld.includes(card))) return true;
  // A meld in the hand will be made first, and that allows a lay-off.
  if (!mayLayOff(t, me) && melds.length === 0) return false;
  return meldsOnTable(t).some((meld) => canLayOff(card, meld.cards, aceHigh));
}

function arePartners(t: Rummy, a: Card, b: Card): boolean {
  if (a.suit !== b.suit) return a.rank === b.rank;
  const gap = Math.abs(heightOf(a) - heightOf(b));
  const areAceAndKing = gap === 12;
  return gap === 1 || (areAceAndKing && t.options.aceHigh);
}

/** How gladly a seat discards the card: any with no partner first, and then the highest. */
function uselessness(t: Rummy, hand: readonly Card[], card: Card): number {
  const isAlone = !hand.some((other) => arePartners(t, card, other));
  return (isAlone ? 1000 : 0) + 20 * valueOf(t, card) + heightOf(card);
}

export const quickMove: QuickMoveOf<typeof rules> = (t, me, moves) => {
  if (t.vars.phase === 'take') {
    const { top } = t.discards;
    const pile = top && isWorthTaking(t, me, top) ? 'discards' : 'stock';
    return moves.find((move) => move.type === 'take' && move.from.zone === pile);
  }
  const hand = t.hand(me).cards;
  const melds = moves.flatMap((move) => (move.type === 'meld' ? move : []));
  const discards = moves.flatMap((move) => (move.type === 'discard' ? move : []));
  return (
    maxBy(melds, ({ cards }) => cards.length) ??
    moves.find(({ type }) => type === 'layOff') ??
    maxBy(discards, ({ card }) => uselessness(t, hand, Card.of(card)))
  );
};
