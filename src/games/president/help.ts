import type { Wording } from '../../index.js';
import type { PresidentOptions } from './options.js';

const TO_FOLLOW = {
  refused:
    'Each player in turn then passes, or tops the last play with as many cards of one higher rank. So only a higher pair goes on a pair.',
  allowed:
    'Each player in turn then passes, or tops the last play with as many cards of one rank, the same or higher. So only a pair goes on a pair.',
  skips:
    'Each player in turn then passes, or tops the last play with as many cards of one rank, the same or higher. So only a pair goes on a pair. If the rank is the same, the next player is skipped.',
};

const EXCHANGE = {
  0: false,
  1: 'After each later deal, the scum’s best card goes to the president, who gives any one card back.',
  2: 'After each later deal, the scum’s two best cards go to the president, who gives any two back. With four or more players, the last but one is the vice-scum, and exchanges one card with the vice-president in the same way.',
} as const;

export const help = (options: PresidentOptions): (Wording | false)[] => [
  'All the cards are dealt out. Be the first to get rid of yours. The 3 is lowest, and the ranks go up to the king, the ace and then the 2. Suits do not matter.',
  'The holder of the 3♣ leads first, with any one card or with several of a rank. That starts a trick.',
  TO_FOLLOW[options.equalRank],
  options.passIsFinal
    ? 'You may pass even if you could play, but you then have no more turns in that trick.'
    : 'You may pass even if you could play, and still play later in the trick if it comes round to you again.',
  options.twoClears &&
    'A 2 is always played alone. It goes on any play, of however many cards, and wins the trick at once.',
  'When nobody tops a play, it wins the trick. The cards are cleared away, and its player leads again. If that player has no cards left, the next one leads.',
  'The first player out of cards is the president, scores 2 and leads in the next round. The second is the vice-president and scores 1. The one who is left with cards is the scum.',
  EXCHANGE[options.exchange],
  [
    'The game ends after a round in which somebody reaches {target, plural, one {# point} other {# points}}. The highest total wins.',
    { target: options.target },
  ],
];
