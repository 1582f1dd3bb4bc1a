import type { Wording } from '../../index.js';
import type { KlondikeOptions } from './options.js';

export const help = ({ draw, passes, fromHome }: KlondikeOptions): Wording[] => [
  'Get all 52 cards to the four homes. Each home starts with an ace, and goes up in that suit to the king. Only an uncovered card can go there.',
  'In the seven columns, a card goes on one that is one rank higher and of the other colour, such as a red 5 on a black 6. Any face-up card can move, and takes those on top of it along. Only a king may fill an empty column. A face-down card turns up when it is uncovered.',
  draw === 1
    ? 'Turn the stock onto the waste, one card at a time. The top card of the waste can go to a column or a home.'
    : 'Turn the stock onto the waste, three cards at a time. Only the top card of the waste can go to a column or a home, and then the one under it.',
  [
    '{passes, plural, =0 {When the stock is empty, redeal: the waste becomes the stock again, as often as you like.} =1 {You go through the stock only once.} other {When the stock is empty, redeal: the waste becomes the stock again. You may go through it # times in all.}}',
    { passes },
  ],
  fromHome
    ? 'The top card of a home may come back to a column where it fits.'
    : 'A card that has gone home stays there.',
  'Not every deal can be won. If you give up, you score a point for each card at home.',
];
