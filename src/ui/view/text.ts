import { parseCard } from '../../index.js';
import { spokenName } from '../faces/card-element.js';
import type { AllTableWords } from '../words.js';
import { part, type Child } from './patch.js';

const CARD_LABEL = /((?:10|[2-9JQKA])[♣♦♥♠])/g;

/** Text with its cards set off, in their colours. */
export const withCards = (text: string, words: AllTableWords): Child[] =>
  text.split(CARD_LABEL).map((piece, index) => {
    if (index % 2 === 0) return piece;
    const card = parseCard(piece);
    const label = spokenName(card, words);
    return part('b', { class: `chip ${card.color}`, role: 'img', 'aria-label': label }, piece);
  });

/** Text with its cards spelt out, for a screen reader. */
export const spoken = (text: string, words: AllTableWords): string =>
  text.replace(CARD_LABEL, (label) => spokenName(parseCard(label), words));
