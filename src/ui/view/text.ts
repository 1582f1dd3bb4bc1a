import { parseCard } from '../../index.js';
import type { TableTexts } from '../texts.js';
import { part, type Child } from './patch.js';

const CARD_LABEL = /((?:10|[2-9JQKA])[♣♦♥♠])/g;

/** Text with its cards set off, in their colours. */
export const withCards = (text: string, words: TableTexts): Child[] =>
  text.split(CARD_LABEL).map((piece, index) => {
    if (index % 2 === 0) return piece;
    const card = parseCard(piece);
    const label = words.spokenName(card);
    return part('b', { class: `chip ${card.color}`, role: 'img', 'aria-label': label }, piece);
  });

/** Text with its cards spelt out, for a screen reader. */
export const spoken = (text: string, words: TableTexts): string =>
  text.replace(CARD_LABEL, (label) => words.spokenName(parseCard(label)));
