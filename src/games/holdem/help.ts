import type { Wording } from '../../index.js';
import type { HoldemOptions } from './options.js';

export const help = ({ stack, smallBlind, handsPerLevel, maxHands }: HoldemOptions): Wording[] => [
  [
    'Win all the chips. Everyone starts with {stack}, and a player with none left is out. If several are still in after {maxHands, plural, one {one hand} other {# hands}}, the most chips win.',
    { stack, maxHands },
  ],
  [
    'The dealer’s button moves on each hand. The two players after it must start the pot, with a small blind of {small} and a big blind of {big}. With only two players, the dealer pays the small one. The blinds double {handsPerLevel, plural, one {every hand} other {every # hands}}.',
    { small: smallBlind, big: 2 * smallBlind, handsPerLevel },
  ],
  'You get two cards that only you see. Five more are dealt face up for everyone to use: three at once (the flop), then one (the turn), and then the last (the river). There is betting before the flop, and after each of these.',
  'If you have no bet to match, you may check, which costs nothing, or bet. Otherwise you may call, which matches the bet; raise it; or fold, which gives up the hand and what you have put in. Betting goes on until all who are left have had a turn and have bet the same.',
  'A bet is at least the big blind, and a raise adds at least as much as the last bet or raise did. You may always put in all your chips instead, but less than a full raise does not let those who have moved raise again.',
  'Once you are all in, you stay in to the end, and can win from each player only as much as you put in. Any more goes into a side pot for the others.',
  'If all but one fold, that player takes the pot and shows nothing. Otherwise the best five cards out of a player’s two and the five on the board take it, and equal hands share it.',
  'From the best hand down: a straight flush (five in a row, of one suit); four of a kind; a full house (three of a kind and a pair); a flush (five of one suit); a straight (five in a row); three of a kind; two pairs; a pair; and a high card.',
  'Between hands of one kind the higher ranks win, and then the highest of the other cards among the five. An ace is high, or low in 5-4-3-2-A. No suit is better than another.',
];
