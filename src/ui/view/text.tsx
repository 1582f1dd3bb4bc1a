import type { ComponentChildren } from 'preact';
import { parseCard } from '../../index.js';
import type { TableTexts } from '../texts.js';

const CARD_LABEL = /((?:10|[2-9JQKA])[♣♦♥♠])/g;

/** Text with its cards set off, in their colours. */
export const withCards = (text: string, words: TableTexts): ComponentChildren =>
  text.split(CARD_LABEL).map((piece, index) => {
    if (index % 2 === 0) return piece;
    const card = parseCard(piece);
    return (
      <b class={`chip ${card.suit}`} role="img" aria-label={words.spokenName(card)}>
        {piece}
      </b>
    );
  });

/** Text with its cards spelt out, for a screen reader. */
export const spoken = (text: string, words: TableTexts): string =>
  text.replace(CARD_LABEL, (label) => words.spokenName(parseCard(label)));

/** The names of the flags that are set, for a `class` or a `part`. */
export const classes = (flags: Record<string, unknown>): string =>
  Object.keys(flags)
    .filter((name) => flags[name])
    .join(' ');
