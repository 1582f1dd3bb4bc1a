import type { Wording } from '../../index.js';
import type { FreeCellOptions } from './options.js';
import { MOST_BUILDS } from './rules.js';

export const help = ({ cells, autoHome, bySuit }: FreeCellOptions): (Wording | false)[] => [
  'Get all 52 cards to the four homes. Each home takes one suit, in order from the ace to the king. A card that has gone home stays there.',
  bySuit
    ? 'Move the uncovered card of a column onto a card that is one rank higher and of the same suit, such as the 5♥ onto the 6♥. Any card may fill an empty column.'
    : 'Move the uncovered card of a column onto a card that is one rank higher and of the other colour, such as a red 5 onto a black 6. Any card may fill an empty column.',
  [
    'You have {cells, plural, one {one free cell} other {# free cells}}. A cell holds any one card, until you move it to a column or a home.',
    { cells },
  ],
  'Cards that already lie in sequence can move as one, if there is room: one card, and one more for each empty cell. Each empty column doubles that, but for the one that they go to.',
  autoHome &&
    'After each move, safe cards go home by themselves. Aces and 2s are safe, and so is any card once both cards of the other colour and one rank lower are home.',
  [
    'The game is lost if you give up, or have not won after {most, number} moves. You score a point for each card at home.',
    { most: MOST_BUILDS },
  ],
];
