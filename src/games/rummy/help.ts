import type { Wording } from '../../index.js';
import type { RummyOptions } from './options.js';
import { MOST_DISCARDS, MOST_ROUNDS } from './rules.js';

export const help = ({ target, aceHigh, meldFirst, turnovers }: RummyOptions): Wording[] => [
  [
    'Be the first to get rid of your cards, by laying them down in melds. When somebody has {target} points, or after {rounds} rounds, the highest total wins.',
    { target, rounds: MOST_ROUNDS },
  ],
  aceHigh
    ? 'A meld is three or four cards of a rank, or three or more of a suit in a row. An ace may be low, as in A♠ 2♠ 3♠, or high, as in Q♠ K♠ A♠, but K♠ A♠ 2♠ is no meld.'
    : 'A meld is three or four cards of a rank, or three or more of a suit in a row. Aces are low: A♠ 2♠ 3♠ is a meld, and Q♠ K♠ A♠ is not.',
  'On your turn, take the top card of the stock or of the discards. Then lay down any melds that you like, and end by discarding a card. A card that you took from the discards cannot go straight back, unless it is your last.',
  meldFirst
    ? 'Once you have made a meld of your own in a round, you may also lay off before you discard: add a card to anybody’s meld, if it is then still a meld.'
    : 'Before you discard, you may also lay off: add a card to anybody’s meld, if it is then still a meld.',
  [
    'When your last card goes, you score all the cards that the others hold: an ace counts {ace}, a court card 10, and the rest their number. If you had laid nothing down before that turn, you go rummy and score double.',
    { ace: aceHigh ? 15 : 1 },
  ],
  [
    '{turnovers, plural, =0 {When the stock runs out, the round is blocked.} one {When the stock runs out, the discards are turned over to make a new one. If that runs out too, the round is blocked.} other {When the stock runs out, the discards are turned over to make a new one, up to # times. If the last runs out too, the round is blocked.}} It is also blocked after {discards} discards. The hand that counts least then scores what each other hand counts more. If two tie for least, nobody scores.',
    { turnovers, discards: MOST_DISCARDS },
  ],
];
