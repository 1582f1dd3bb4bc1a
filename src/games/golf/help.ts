import type { Wording } from '../../index.js';

export const help = (): Wording[] => [
  'Make your four cards count as little as you can. A king is 0, an ace 1, a jack or a queen 10, and any other card its number. Pairs do not cancel. After nine rounds, which are called holes, the lowest total wins.',
  'Your cards lie face down. At the start of a hole you look at two of them, once, so remember them.',
  'On your turn, draw the top card of the stock. Swap it for any of your four, which is discarded, or discard it. Or take the top discard instead, which you must swap for one of your four. You may not look at a card before you give it up.',
  'When you think that your cards are low enough, knock instead of taking a card. Everyone else has one more turn, and then all cards are turned up and counted. Knocking has no bonus and no penalty. A hole also ends when the stock is gone.',
];
