import type { Wording } from '../../index.js';
import type { GoFishOptions } from './options.js';

export const help = (options: GoFishOptions): (Wording | false)[] => [
  options.pairs
    ? 'Collect the most books. A book is two cards of a rank, and it is laid down as soon as you have it.'
    : 'Collect the most books. A book is all four cards of a rank, and it is laid down as soon as you have it.',
  'On your turn, ask another player for a rank that you hold yourself. If they have any, they hand them all over, and you ask again.',
  options.askedGoesNext
    ? 'If they have none, they say “Go fish!” You draw a card from the stock, if it has any, and the player whom you asked goes next.'
    : 'If they have none, they say “Go fish!” You draw a card from the stock, if it has any, and the next player has a turn.',
  options.luckyDraw &&
    'But if you draw the very rank that you asked for, you show the card and ask again.',
  [
    'Whenever your hand is empty, you draw {refill, plural, one {a card} other {# cards}}. Once the stock is empty too, you wait for the others. The game ends when every card is in a book.',
    { refill: options.refill },
  ],
  'Listen to the others: whoever asks for a rank must hold it.',
];
