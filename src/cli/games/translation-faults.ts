import { Dictionary, withoutReports } from '../../words/dictionary.js';
import { quoted } from '../output.js';
import type { Texts } from './translations.js';

/** A table falls back on English for a translation that does not parse, and says so only in the browser's console. */
export function translationFaults(texts: Texts, locale: string): string[] {
  const dictionary = new Dictionary(withoutReports({ locale }), '');
  return Object.entries(texts)
    .filter(([, text]) => text !== '' && !dictionary.parse(text))
    .map(([english]) => `has a translation of ${quoted(english)} whose braces do not parse`);
}
