// Get rid of low cards first, and keep sets whole unless they are high or somebody is about to go out.
import { Card, type Rank, type Seat } from '../../index.js';
import type { QuickMoveOf } from '../../kit/index.js';
import { maxBy, minBy } from '../common/lists.js';
import { heightOf, lowToHigh } from './ranks.js';
import { clears, type President, type rules } from './rules.js';

const FEW_CARDS = 3;

const isHigh = (rank: Rank): boolean => heightOf(rank) >= heightOf('Q');
const countIn = (hand: Card[], rank: Rank): number =>
  hand.filter((card) => card.rank === rank).length;

/** Low cards that stand alone go first. A high one is worth more than a low set. */
function worstCards(hand: Card[], count: number): Card[] {
  const lowFirst = lowToHigh(hand);
  const strays = lowFirst.filter(({ rank }) => !isHigh(rank) && countIn(hand, rank) === 1);
  return [...new Set([...strays, ...lowFirst])].slice(0, count);
}

const isAnyoneNearlyOut = (t: President, me: Seat): boolean =>
  t.others(me).some((seat) => t.hand(seat).size <= FEW_CARDS);

export const quickMove: QuickMoveOf<typeof rules> = (t, me, moves) => {
  const hand = t.hand(me).cards;
  const [owed] = t.vars.owed;
  if (owed) return { type: 'give', cards: worstCards(hand, owed.count).map(({ code }) => code) };

  const plays = moves.flatMap((move) =>
    move.type === 'play' && move.cards[0]
      ? [{ move, rank: Card.of(move.cards[0]).rank, size: move.cards.length }]
      : [],
  );
  const lowest = (some: typeof plays): (typeof plays)[number] | undefined =>
    minBy(some, ({ rank }) => heightOf(rank));
  if (t.toBeat.size === 0) {
    const ofLowestRank = plays.filter(({ rank }) => rank === lowToHigh(hand)[0]?.rank);
    return maxBy(ofLowestRank, ({ size }) => size)?.move;
  }
  const whole = plays.filter(({ rank, size }) => size === countIn(hand, rank) || clears(t, rank));
  const broken = isAnyoneNearlyOut(t, me) ? plays : plays.filter(({ rank }) => isHigh(rank));
  return (lowest(whole) ?? lowest(broken))?.move ?? { type: 'pass' };
};
