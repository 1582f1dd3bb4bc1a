import type { Wording } from '../../index.js';
import type { EuchreOptions } from './options.js';

export const help = (options: EuchreOptions): (Wording | false)[] => [
  [
    'You and the player opposite are a pair. In each round one player chooses the trump suit, and that pair, the makers, must take three tricks of five. The first pair to {target, plural, one {# point} other {# points}} wins.',
    { target: options.target },
  ],
  'Only the nines to aces are used. Everyone gets five cards, and one more is turned up. From the dealer’s left, each player may pass, or order it up to make its suit trumps. The dealer then takes that card, and discards one.',
  options.canadianLoner && 'The dealer’s partner may order it up only to go alone.',
  options.stickTheDealer
    ? 'If all four pass, the card is turned down, and each may name another suit as trumps. This time the dealer is stuck, and may not pass.'
    : 'If all four pass, the card is turned down, and each may name another suit as trumps. If all pass again, the next player deals.',
  'The highest trump is its jack, the right bower. Next is the other jack of the same colour, the left bower, which counts as a trump and not as its own suit. Then come the ace, king, queen, 10 and 9. In other suits the ace is highest.',
  'The first player after the dealer leads a card, and the others each add one. That is a trick. Play the suit that was led if you can, and otherwise any card. The highest trump takes the trick, or with none the highest card of the suit led. Whoever takes it leads the next.',
  'The makers score 1 for three or four tricks, and 2 for all five, which is a march. With fewer than three they are euchred, and the other pair scores 2.',
  'When you make trumps you may go alone. Your partner then sits the round out, and a march scores 4.',
];
