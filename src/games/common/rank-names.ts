import type { Rank } from '../../index.js';
import type { Phrase } from './phrases.js';

const NAMES: Record<Rank, string> = {
  2: '{n, plural, one {two} other {twos}}',
  3: '{n, plural, one {three} other {threes}}',
  4: '{n, plural, one {four} other {fours}}',
  5: '{n, plural, one {five} other {fives}}',
  6: '{n, plural, one {six} other {sixes}}',
  7: '{n, plural, one {seven} other {sevens}}',
  8: '{n, plural, one {eight} other {eights}}',
  9: '{n, plural, one {nine} other {nines}}',
  10: '{n, plural, one {ten} other {tens}}',
  J: '{n, plural, one {jack} other {jacks}}',
  Q: '{n, plural, one {queen} other {queens}}',
  K: '{n, plural, one {king} other {kings}}',
  A: '{n, plural, one {ace} other {aces}}',
};

/** A rank as a phrase within a message: "sevens", or for one card "seven". */
export const nameOfRank = (rank: Rank, n = 4): Phrase => ({
  text: NAMES[rank],
  params: { n },
});
