import type { Language } from '../index.js';
import type { Look } from '../look/types.js';
import { phrasebookOf } from '../words/make-words.js';
import { Phrasebook } from '../words/phrasebook.js';
import type { TableWords } from '../words/texts/table-texts.js';
import { tableTexts, type TableTexts } from './texts.js';

/** A look and the table's own texts, in one language. */
export function translated(
  look: Look,
  language: Language | undefined,
  own: TableWords | undefined,
): { look: Look; words: TableTexts } {
  const words = language && look.words.in?.(language);
  const book = language && !words ? new Phrasebook(language) : phrasebookOf(words ?? look.words);
  return { look: words ? { ...look, words } : look, words: tableTexts(book, own, language) };
}
