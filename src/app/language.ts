import type { Language } from '../index.js';
import type { Phrasebook } from '../words/phrasebook.js';
import { APP_TEXTS, type TextName } from './texts.js';

/** Gives one of the app's texts. A string among the params is shown as it is, since it may be a user's. */
export type Say = (name: TextName, params?: Readonly<Record<string, string | number>>) => string;

export function speaker(book: Phrasebook): Say {
  return (name, params = {}) => {
    const values = Object.entries(params).map(([key, value]) => [
      key,
      typeof value === 'string' ? { verbatim: value } : value,
    ]);
    return book.name([APP_TEXTS[name], Object.fromEntries(values)]);
  };
}

const baseOf = (locale: string): string => locale.toLowerCase().replace(/-.*/, '');

/** The first of the browser's languages that is on offer. Undefined is English. */
export function browserLanguage(offered: readonly Language[]): Language | undefined {
  for (const wanted of navigator.languages) {
    const found =
      offered.find(({ locale }) => locale.toLowerCase() === wanted.toLowerCase()) ??
      offered.find(({ locale }) => baseOf(locale) === baseOf(wanted));
    if (found || baseOf(wanted) === 'en') return found;
  }
  return undefined;
}
