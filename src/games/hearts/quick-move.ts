// Pass and throw the dangerous cards, lead low, and duck with the highest card that still loses.
import { Card, atSeat, type Seat } from '../../index.js';
import type { QuickMoveOf } from '../../kit/index.js';
import { maxBy } from '../common/lists.js';
import { suitLed } from '../common/tricks.js';
import { ALL_POINTS, pointsOf, type Hearts, type rules } from './rules.js';
import { optionsOf } from './version-1.js';

const QUEEN = Card.of('QS');

/** More than any card's danger, for a reason that outweighs it. */
const DECISIVE = 500;

const isPrize = (t: Hearts, card: Card): boolean =>
  card.code === 'JD' && optionsOf(t).jackOfDiamonds;

/** High cards take tricks, and the high spades take the Q♠. */
function dangerOf(t: Hearts, card: Card): number {
  if (isPrize(t, card)) return -DECISIVE;
  const isHighSpade = card.suit === 'spades' && card.index >= QUEEN.index;
  return card.index + 12 * pointsOf(card) + (isHighSpade ? 80 : 0);
}

/** How gladly a seat plays the card now. */
function eagerness(t: Hearts, card: Card): number {
  const danger = dangerOf(t, card);
  const follows = card.suit === suitLed(t.trick);
  const loses = t.trick.cards.some(({ suit, index }) => suit === card.suit && index > card.index);
  const isLast = t.trick.size === 3;
  if (isPrize(t, card)) return follows && isLast && !loses ? 2 * DECISIVE : -DECISIVE;
  if (t.trick.size === 0) return -danger;
  if (!follows) return danger;
  if (loses) return DECISIVE + danger;
  return isLast && card !== QUEEN ? danger : -danger;
}

/** Whether adding the moon's points would end the game with another seat ahead. */
function addingLoses(t: Hearts, me: Seat): boolean {
  // The shooter has all the hearts and the Q♠, so any other points are those of the J♦.
  const totalOf = (seat: Seat): number =>
    atSeat(t.totals, seat) + atSeat(t.vars.points, seat) + (seat === me ? -ALL_POINTS : ALL_POINTS);
  const others = t.others(me).map(totalOf);
  return Math.max(...others) >= optionsOf(t).target && Math.min(...others) < totalOf(me);
}

export const quickMove: QuickMoveOf<typeof rules> = (t, me, moves) => {
  if (t.waiting.length > 0) {
    const worstFirst = t.hand(me).cards.sort((a, b) => dangerOf(t, b) - dangerOf(t, a));
    return { type: 'pass', cards: worstFirst.slice(0, 3).map((card) => card.code) };
  }
  if (t.hand(me).size === 0) return { type: 'moon', way: addingLoses(t, me) ? 'subtract' : 'add' };
  return maxBy(moves, (move) => (move.type === 'play' ? eagerness(t, Card.of(move.card)) : 0));
};
