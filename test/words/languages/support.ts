import { french, german, serbian } from 'cardtable/languages';
import { IntlMessageFormat } from 'intl-messageformat';

export const LANGUAGES = Object.entries({ french, german, serbian });

/** Every English text of a language with its translation. */
export const entriesOf = ({ texts, games }) =>
  [texts, ...Object.values(games)].flatMap(Object.entries);

/** Every part of a message, those in its branches included. It throws for one that does not parse. */
export function partsOf(message) {
  const flat = (parts) =>
    parts.flatMap((part) => [
      part,
      ...Object.values(part.options ?? {}).flatMap(({ value }) => flat(value)),
    ]);
  return flat(new IntlMessageFormat(message, 'en', {}, { ignoreTag: true }).getAst());
}

export const isLiteral = ({ type }) => type === 0;

const CARDS_AND_CELLS = /\b([JQKA]|[a-e][1-5])\b/g;

const wordsIn = (text) =>
  text
    .replace(CARDS_AND_CELLS, ' ')
    .toLowerCase()
    .match(/\p{L}+/gu) ?? [];

export const wordsOfMessage = (message) =>
  partsOf(message)
    .filter(isLiteral)
    .flatMap(({ value }) => wordsIn(value));

/** Gives a test for a text that has a word which no translation of the language has. `others` are texts whose words pass too. */
export function hasForeignWordFor(language, ...others) {
  const known = new Set([
    ...entriesOf(language).flatMap(([, message]) => wordsOfMessage(message)),
    ...others.flatMap(wordsIn),
  ]);
  return (text) => /[{}]/.test(text) || wordsIn(text).some((word) => !known.has(word));
}
