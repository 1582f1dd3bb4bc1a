import type { Wording } from '../../index.js';
import type { ScopaOptions } from './options.js';

export const help = (options: ScopaOptions): (Wording | false)[] => [
  [
    'Capture cards from the table to score points. After a round, a side that has {target} or more and is ahead of the others wins. Two or three play each for themselves. Four play as two sides, with partners opposite, who share their captures and their score.',
    { target: options.target },
  ],
  'There are forty cards. An ace is worth 1, the 2 to the 7 their numbers, a jack 8, a queen 9 and a king 10. Four cards start on the table. Everyone gets three, and three more whenever all hands are empty.',
  'On your turn, play any one card. If the table has a card of the same value, you capture that one. If not, you capture cards that add up to its value: a 7 can take a 3 and a 4. Your card goes to your pile with them. A card that can capture must do so, and one that cannot stays on the table.',
  'Capturing every card on the table is a scopa, worth 1 point, unless you do it with the very last card of the round. What is left at the end goes to whoever captured last.',
  options.aceTakesAll &&
    'An ace captures the whole table, but that is no scopa. If an ace lies there already, it captures only an ace.',
  'When all the cards are played, there is 1 point each for the most cards, the most diamonds, the 7♦ (the settebello) and the best primiera. Nobody gets a point that is tied.',
  'For your primiera, add up your best card of each suit: a 7 is 21, a 6 is 18, an ace 16, a 5 is 15, a 4 is 14, a 3 is 13, a 2 is 12, and a jack, queen or king 10. You need all four suits.',
  options.napola &&
    'Capturing A♦, 2♦ and 3♦ is a napola, worth 3 points, and 1 more for each diamond that carries the run on. The jack follows the 7.',
  options.reBello && 'The K♦, the re bello, is worth 1 point.',
];
