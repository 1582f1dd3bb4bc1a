import type { Wording } from '../../index.js';
import type { CheatOptions } from './options.js';

const RANK_RULES = {
  up: 'The first claim is for aces, the next for twos, and so on up to kings and round again. So you will often have to lie.',
  near: 'Before you lay your cards, name the rank: that of the last claim, the one above or the one below. The ace lies between the king and the 2. The first player may name any rank, and nobody need hold the rank that they name.',
  any: 'Before you lay your cards, name any rank that you like. You need not hold it.',
};

export const help = (options: CheatOptions): Wording[] => [
  'Be the first to get rid of your cards. The whole pack is dealt out. On your turn, lay one to four cards face down, and claim that they are all of one rank. They need not be, and you may not pass.',
  RANK_RULES[options.ranks],
  'Each of the others then believes you, or challenges you. If all believe you, your cards join the pile unseen.',
  'The first challenge turns your cards up. If any is of another rank, you take them and the whole pile. If you told the truth, the challenger does. Either way, the player after you is next.',
  [
    'You win when your last cards are believed or prove true. If nobody has won after {maxClaims, plural, one {one claim} other {# claims}}, whoever holds the fewest cards wins.',
    { maxClaims: options.maxClaims },
  ],
];
