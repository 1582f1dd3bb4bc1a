// The table's texts as one table shows them: in its language, and with those that its user replaced.
import { HIDDEN, type CardLike, type Language, type Seat } from '../index.js';
import type { CardFace } from '../look/types.js';
import { spokenNameOf } from '../words/texts/common-texts.js';
import { labelOfCard } from '../words/names.js';
import { Phrasebook } from '../words/phrasebook.js';
import { explain, type Problem } from '../words/texts/server-texts.js';
import { tableWords, type AllTableWords, type TableWords } from '../words/texts/table-texts.js';

export type TableTexts = AllTableWords & {
  /** Completes one of the texts. A string is shown as it is, since it may be somebody's name. */
  fill(text: string, values: Readonly<Record<string, string | number | boolean>>): string;
  /** "Fox, Owl and Hare". */
  list(names: readonly string[]): string;
  seatName(seat: Seat, name: string): string;
  explain(problem: Problem): string;
  /** A card as it is spoken. `face` is the one that its game gives it. */
  spokenName(card: CardLike, face?: CardFace): string;
};

/** `book` is the game's, whose texts come before the language's shared ones. */
export function tableTexts(
  book: Phrasebook,
  own: TableWords = {},
  language?: Language,
): TableTexts {
  const translated = Object.entries(tableWords).map(([key, text]) => [
    key,
    book.phrase(text as string),
  ]);
  const words: AllTableWords = { ...Object.fromEntries(translated), ...own };
  // A game may have "two" as a number, where a card's name needs it as a rank.
  const shared = new Phrasebook(language);
  return {
    ...words,
    fill(text, values) {
      const final = Object.entries(values).map(([name, value]) => [
        name,
        typeof value === 'string' ? { verbatim: value } : value,
      ]);
      return book.fill(text, Object.fromEntries(final));
    },
    list(names) {
      if (own.and === undefined || names.length < 2) return book.list(names);
      return `${names.slice(0, -1).join(', ')} ${own.and} ${names.at(-1)}`;
    },
    seatName: (seat, name) => book.seatName(seat, name),
    explain: (problem) => explain(problem, book),
    spokenName(card, face) {
      if (card.code === HIDDEN) return words.faceDown;
      const usual = face ? undefined : spokenNameOf(card);
      return (
        words.cardName?.(card) ??
        (usual ? shared.name(usual) : book.name(face?.name ?? labelOfCard(card)))
      );
    },
  };
}
