// Keep the cards that count most, peg what is on offer without setting up the opponent, and claim the true value.
import { Card, type Seat } from '../../index.js';
import type { QuickMoveOf } from '../../kit/index.js';
import { maxBy, sum } from '../common/lists.js';
import { countOf, itemsInPlay, itemsInShow, orderOf, pointsOf, valueOf } from './count.js';
import { dealerOf, itemsShown, type Cribbage, type rules } from './rules.js';

/** A sure point outweighs all the lesser reasons together. */
const POINT = 100;

/** What cards count by themselves. Between equals, fives and neighbours gain most from the cards to come. */
function worthOf(cards: Card[]): number {
  const orders = cards.map(orderOf);
  const hopes = orders.map((order) => (order === 5 ? 2 : 0) + (orders.includes(order + 1) ? 1 : 0));
  return POINT * pointsOf(itemsInShow(cards)) + sum(hopes);
}

function worthOfDiscarding(t: Cribbage, me: Seat, discards: Card[]): number {
  const kept = t.hand(me).cards.filter((card) => !discards.includes(card));
  return worthOf(kept) + (me === dealerOf(t) ? 1 : -1) * worthOf(discards);
}

function worthOfPlaying(t: Cribbage, card: Card): number {
  const pile = [...t.pile.cards, card];
  const [count, last] = [countOf(pile), t.pile.top];
  // Low cards are kept for the go.
  let worth = POINT * pointsOf(itemsInPlay(pile)) + valueOf(card);
  // Sixteen cards count 10, and any of them would make 15 or 31.
  if (count === 5 || count === 21) worth -= 40;
  // No one card makes 15 of this.
  if (count < 5) worth += 20;
  // The opponent might make a run of these two.
  if (last && Math.abs(orderOf(last) - orderOf(card)) <= 2) worth -= 10;
  return worth;
}

export const quickMove: QuickMoveOf<typeof rules> = (t, me, moves) => {
  if (t.vars.showing) return { type: 'claim', points: pointsOf(itemsShown(t)) };
  return maxBy(moves, (move) => {
    if (move.type === 'discard') return worthOfDiscarding(t, me, move.cards.map(Card.of));
    return move.type === 'play' ? worthOfPlaying(t, Card.of(move.card)) : 0;
  });
};
