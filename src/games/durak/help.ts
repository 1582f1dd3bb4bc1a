import type { Wording } from '../../index.js';
import type { DurakOptions } from './options.js';
import { MOST_BOUTS } from './rules.js';

export const help = (options: DurakOptions): (Wording | false)[] => [
  'Get rid of your cards. The last player to hold any is the durak, the fool, and everyone else wins.',
  [
    'There are {packSize} cards, from the {packSize, plural, =24 {9} =36 {6} other {2}} up to the ace, and everyone gets six. The next card lies face up under the stock, and its suit is trumps. If none is left, the last card dealt gives trumps. Whoever holds the lowest trump attacks first.',
    { packSize: options.packSize },
  ],
  'The attacker starts a bout by laying any card before the next player, who defends. The defender beats it with a higher card of its suit, or with any trump if it is not a trump itself.',
  options.neighboursOnly
    ? 'The attacker, and then the player on the defender’s other side, may throw in more cards, one at a time. Each must have a rank that is already on the table, and must be beaten too.'
    : 'The attacker, and then the others in turn, may throw in more cards, one at a time. Each must have a rank that is already on the table, and must be beaten too.',
  options.fiveFirst
    ? 'A bout has at most six attacks, or five until the first bout is beaten off, and never more than the defender had cards.'
    : 'A bout has at most six attacks, and never more than the defender had cards.',
  options.transfer &&
    'A defender who has beaten nothing yet may add a card of the attack’s rank, and so pass the whole attack on to the next player. That player must hold enough cards to answer it.',
  'If you beat every attack, the cards leave play and you attack next. If you cannot or will not, you take: the others may still throw in, you pick up all the cards on the table, and the player after you attacks.',
  'After each bout, everyone draws up to six cards, the attacker first and the defender last. Once the stock is gone, a player who ends a bout with no cards is out, and safe. If the last players go out together, it is a draw.',
  ['After {bouts} bouts the game stops, and all who still hold cards lose.', { bouts: MOST_BOUTS }],
];
