// What hands and pots are called.
import type { Card, Wording } from '../../index.js';
import type { Phrase } from '../common/phrases.js';
import { nameOfRank } from '../common/rank-names.js';
import type { PokerHand } from '../poker-hand/index.js';
import type { Pot } from './pots.js';

const HANDS: Record<PokerHand['kind'], string> = {
  'high-card': '{top} high',
  pair: 'a pair of {first}',
  'two-pairs': 'two pairs, {first} and {second}',
  'three-of-a-kind': 'three {first}',
  straight: 'a straight, {top} high',
  flush: 'a flush, {top} high',
  'full-house': 'a full house, {first} full of {second}',
  'four-of-a-kind': 'four {first}',
  'straight-flush': '{top, select, A {a royal flush} other {a straight flush, {top} high}}',
};

/** Such as "two pairs, kings and fives", as a param of a message. */
export function nameOfHand({ kind, cards }: PokerHand): Phrase {
  // The fourth card belongs to the lower of two pairs, and to the pair of a full house.
  const [top, , , fourth] = cards as [Card, Card, Card, Card, Card];
  const params = {
    top: top.rank,
    first: nameOfRank(top.rank),
    second: nameOfRank(fourth.rank),
  };
  return { text: HANDS[kind], params };
}

export function nameOfPot(pot: Pot, pots: readonly Pot[]): Wording {
  if (pot.isUncalled) return 'an uncalled bet';
  const number = pots.indexOf(pot);
  if (number > 0) return ['side pot {number}', { number }];
  return pots[1]?.isUncalled === false ? 'the main pot' : 'the pot';
}
