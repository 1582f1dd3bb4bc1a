import { styleText } from 'node:util';
import { Card, HIDDEN, byRank, type Reader, type Seat, type ShownCard } from 'cardtable';
import { cardLabels, count, nameOf } from '../common/words.js';

const SUIT_COLOURS = { '♣': 'green', '♦': 'yellow', '♥': 'red', '♠': 'cyan' } as const;

/** Gives each suit its own colour, unless the output is not a colour terminal. */
export function paint(text: string): string {
  if (!process.stdout.isTTY || !process.stdout.hasColors()) return text;
  return text.replace(/(?:10|[2-9JQKA])?([♣♦♥♠])/g, (card, suit: keyof typeof SUIT_COLOURS) =>
    styleText(['bold', SUIT_COLOURS[suit]], card),
  );
}

/** A hand in order if the reader sees it, and otherwise its size. */
export function handLabel(codes: readonly ShownCard[], order = byRank): string {
  const cards = codes.flatMap((code) => (code === HIDDEN ? [] : [Card.of(code)]));
  if (cards.length === 0) return count(codes.length, 'card');
  return cardLabels(cards.sort(order).map((card) => card.code));
}

/** A seat's name as a column, with an arrow if it is to move. */
export const seatLabel = (seat: Seat, view: { seat: Reader; turn: Seat | null }): string =>
  `${seat === view.turn ? '▶' : ' '} ${nameOf(seat, view.seat).padEnd(7)}`;
