// Keep the cards that count most, peg what is on offer without setting up the opponent, and claim the true value.
import { Card, type Seat } from '../../index.js';
import type { QuickMoveOf } from '../../kit/index.js';
import { heightOf } from '../common/ace-low.js';
import { maxBy, sum } from '../common/lists.js';
import { countOf, pointsOf, without } from '../common/melds.js';
import { itemsInPlay, itemsInShow, worthOf } from './count.js';
import { dealerOf, itemsShown, type Cribbage, type rules } from './rules.js';

/** A sure point outweighs all the lesser reasons together. */
const POINT = 100;

/** What cards count by themselves. Between equals, fives and neighbours gain most from the cards to come. */
function promiseOf(cards: Card[]): number {
  const heights = cards.map(heightOf);
  const hopes = heights.map(
    (height) => (height === 5 ? 2 : 0) + (heights.includes(height + 1) ? 1 : 0),
  );
  return POINT * worthOf(itemsInShow(cards)) + sum(hopes);
}

function worthOfDiscarding(t: Cribbage, me: Seat, discards: Card[]): number {
  const kept = without(t.hand(me).cards, discards);
  return promiseOf(kept) + (me === dealerOf(t) ? 1 : -1) * promiseOf(discards);
}

function worthOfPlaying(t: Cribbage, card: Card): number {
  const pile = [...t.pile.cards, card];
  const [count, last] = [countOf(pile), t.pile.top];
  // Low cards are kept for the go.
  let worth = POINT * worthOf(itemsInPlay(pile)) + pointsOf(card);
  // Sixteen cards count 10, and any of them would make 15 or 31.
  if (count === 5 || count === 21) worth -= 40;
  // No one card makes 15 of this.
  if (count < 5) worth += 20;
  // The opponent might make a run of these two.
  if (last && Math.abs(heightOf(last) - heightOf(card)) <= 2) worth -= 10;
  return worth;
}

export const quickMove: QuickMoveOf<typeof rules> = (t, me, moves) => {
  if (t.vars.showing) return { type: 'claim', points: worthOf(itemsShown(t)) };
  return maxBy(moves, (move) => {
    if (move.type === 'discard') return worthOfDiscarding(t, me, move.cards.map(Card.of));
    return move.type === 'play' ? worthOfPlaying(t, Card.of(move.card)) : 0;
  });
};
