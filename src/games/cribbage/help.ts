import type { Wording } from '../../index.js';
import type { CribbageOptions } from './options.js';

export const help = ({ target, muggins }: CribbageOptions): (Wording | false)[] => [
  [
    'Be the first to score, or peg, {target} points. The game ends the moment that somebody does. Aces are low and count 1, and jacks, queens and kings count 10.',
    { target },
  ],
  'You take turns to deal. Each of you gets six cards and puts two of them face down in the crib, an extra hand that scores for the dealer. Then one card is turned up as the starter. If it is a jack, the dealer pegs 2 for “his heels”.',
  'Next comes the play. The non-dealer leads, and you take turns to play a card, adding them up to a count that may not pass 31. Making the count 15 or 31 pegs 2. Matching the rank of the last card pegs 2, a third of a kind pegs 6, and a fourth 12. If the last three or more cards are a run in any order, such as 4, 6, 5, you peg 1 for each.',
  'If no card of yours fits, that is a “go”, and your opponent plays on. When neither can play, whoever played last pegs 1, unless the count is 31. The other then leads, from a count of 0, until all eight cards are played.',
  'Last comes the show. The non-dealer’s four cards are counted, then the dealer’s, then the crib, each with the starter as a fifth card. Every set of cards that adds up to 15 is 2 points, every pair is 2, and every run of three or more is 1 a card. A card may be used again and again, but a run counts only at its full length.',
  'Four cards of one suit in your hand are a flush, worth 4, or 5 if the starter matches too. A crib scores only the flush of 5. Holding the jack of the starter’s suit is 1, for “his nobs”.',
  muggins &&
    'You count your own hand and crib, and claim what they are worth. Your opponent pegs any points that you miss, which is called muggins. If you claim too much, you just get the true value.',
  target === 121 && 'A loser with fewer than 91 points is skunked, which hurts only their pride.',
];
