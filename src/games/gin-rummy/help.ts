import type { Wording } from '../../index.js';
import type { GinRummyOptions } from './options.js';
import { DEAD_STOCK, MOST_DISCARDS, MOST_SCORELESS_ROUNDS } from './rules.js';
import { BIG_GIN_BONUS } from './scoring.js';

export const help = (options: GinRummyOptions): (Wording | false)[] => [
  [
    'Build your ten cards into melds before the other player does. The first to {target} points wins.',
    { target: options.target },
  ],
  'A meld is three or four cards of a rank, or three or more of a suit in a row, such as A♣ 2♣ 3♣. Aces are low, and no card can be in two melds. Your other cards are deadwood: an ace counts 1, a court card 10, and the rest their number.',
  'On your turn, take the top card of the stock or of the discards, and then discard one. A card that you took from the discards cannot go straight back.',
  'A round starts with one card face up, the upcard. The player who did not deal may take it or pass, and then the dealer may. If both pass, the first player takes from the stock.',
  options.oklahoma
    ? 'You may knock as you discard, if your deadwood is then no more than the round’s first upcard counts. If that was an ace, you must have none. A knock ends the round.'
    : 'You may knock as you discard, if your deadwood is then 10 or less. A knock ends the round.',
  [
    'Both hands are then laid out in the best way, and the other player lays off any cards that fit the knocker’s melds. If the knocker has less deadwood, the knocker scores the difference. If not, it is an undercut: the other player scores the difference and {bonus} more.',
    { bonus: options.undercutBonus },
  ],
  [
    'A knock with no deadwood is gin. Nothing is laid off, and you score all of the other player’s deadwood and {bonus} more.',
    { bonus: options.ginBonus },
  ],
  options.bigGin && [
    'If all eleven cards are in melds after you take one, you may go big gin without a discard. That scores {bonus} more than gin.',
    { bonus: BIG_GIN_BONUS },
  ],
  [
    'If the stock is down to {cards} cards and nobody has knocked, or after {discards} discards, the deal is dead and nobody scores. After {rounds} rounds without a score, the higher total wins.',
    { cards: DEAD_STOCK, discards: MOST_DISCARDS, rounds: MOST_SCORELESS_ROUNDS },
  ],
];
