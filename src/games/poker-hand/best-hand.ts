// The ranking of poker hands.
import type { Card } from '../../index.js';
import {
  ACE,
  flushIn,
  heldFourTimes,
  heldOnce,
  heldThrice,
  heldTwice,
  highest,
  isAny,
  take,
  topsOfStraights,
  without,
  type CardSet,
  type RankIndex,
} from './rank-set.js';

/** The best five of some cards, as {@link pokerHand} gives them. */
export interface PokerHand {
  /** What they make, here from the lowest to the highest. A royal flush is the best straight flush. */
  kind:
    | 'high-card'
    | 'pair'
    | 'two-pairs'
    | 'three-of-a-kind'
    | 'straight'
    | 'flush'
    | 'full-house'
    | 'four-of-a-kind'
    | 'straight-flush';
  /** A whole number that is greater for a better hand, and equal for a tie. It is only for comparing. */
  value: number;
  /** The five cards in the order in which they count, as in K K 5 5 A. The lowest straight is 5 4 3 2 A. */
  cards: Card[];
}

interface Kind {
  name: PokerHand['kind'];
  worth: number;
}

const HIGH_CARD: Kind = { name: 'high-card', worth: 0 };
const PAIR: Kind = { name: 'pair', worth: 1 };
const TWO_PAIRS: Kind = { name: 'two-pairs', worth: 2 };
const THREE_OF_A_KIND: Kind = { name: 'three-of-a-kind', worth: 3 };
const STRAIGHT: Kind = { name: 'straight', worth: 4 };
const FLUSH: Kind = { name: 'flush', worth: 5 };
const FULL_HOUSE: Kind = { name: 'full-house', worth: 6 };
const FOUR_OF_A_KIND: Kind = { name: 'four-of-a-kind', worth: 7 };
const STRAIGHT_FLUSH: Kind = { name: 'straight-flush', worth: 8 };

/** Takes a card for each of these ranks, and then the highest that are left, up to five. */
function handOf({ name, worth }: Kind, held: CardSet, ranks: readonly RankIndex[]): PokerHand {
  const cards = new Array<Card>(5);
  // The kind and then the five ranks are the digits of the value, in base 13.
  let value = worth;
  for (let place = 0; place < 5; place++) {
    const rank = ranks[place] ?? highest(heldOnce(held));
    cards[place] = take(held, rank);
    value = 13 * value + rank;
  }
  return { kind: name, value, cards };
}

/** The ranks of the highest straight; undefined if there is none. */
function straightIn(held: CardSet): RankIndex[] | undefined {
  const tops = topsOfStraights(heldOnce(held));
  if (!isAny(tops)) return undefined;
  const top = highest(tops);
  return [top, top - 1, top - 2, top - 3, top < 4 ? ACE : top - 4];
}

/** It uses up `held`, which has five to seven cards. */
export function bestHand(held: CardSet): PokerHand {
  // A flush or a straight leaves too few of seven cards for a full house or four of a kind, so these can come first.
  const flush = flushIn(held);
  const straight = straightIn(flush ?? held);
  if (flush) return straight ? handOf(STRAIGHT_FLUSH, flush, straight) : handOf(FLUSH, flush, []);
  if (straight) return handOf(STRAIGHT, held, straight);

  const pairs = heldTwice(held);
  if (!isAny(pairs)) return handOf(HIGH_CARD, held, []);

  const fours = heldFourTimes(held);
  if (isAny(fours)) {
    const four = highest(fours);
    return handOf(FOUR_OF_A_KIND, held, [four, four, four, four]);
  }

  const threes = heldThrice(held);
  const first = highest(isAny(threes) ? threes : pairs);
  const otherPairs = without(pairs, first);
  if (!isAny(otherPairs))
    return isAny(threes)
      ? handOf(THREE_OF_A_KIND, held, [first, first, first])
      : handOf(PAIR, held, [first, first]);

  const second = highest(otherPairs);
  return isAny(threes)
    ? handOf(FULL_HOUSE, held, [first, first, first, second, second])
    : handOf(TWO_PAIRS, held, [first, first, second, second]);
}
