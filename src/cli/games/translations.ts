// The files in which a translator gives a game's texts: ID.LOCALE.json, beside the game.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { isPlainObject } from '../../engine/json.js';
import type { Language } from '../../index.js';
import { textsOf } from '../../testing/index.js';
import { french, german, serbian } from '../../words/languages/index.js';
import { fileNameOf, readJsonFile, shown } from '../files.js';
import { UsageError, quoted } from '../output.js';
import type { FoundGame } from './found-game.js';

export type Texts = Record<string, string>;

export interface Translation {
  locale: string;
  file: string;
  texts: Texts;
}

const OUR_LANGUAGES = [french, german, serbian];

/** Undefined for what is no language's tag. Any word of five letters would pass for one, such as "model". */
export function localeOf(tag: string): string | undefined {
  try {
    return /^[a-z]{2,3}(-|$)/i.test(tag) ? Intl.getCanonicalLocales(tag)[0] : undefined;
  } catch {
    return undefined;
  }
}

/** Ours serves a translation into the same language and script, whatever its region. */
export function ourLanguage(locale: string): Language | undefined {
  const baseOf = (tag: string): string => {
    const { language, script } = new Intl.Locale(tag).maximize();
    return `${language}-${script}`;
  };
  return OUR_LANGUAGES.find((ours) => baseOf(ours.locale) === baseOf(locale));
}

export const translationFileOf = ({ folder, rules }: FoundGame, locale: string): string =>
  join(folder, fileNameOf(rules.id, `${locale}.json`));

export function readTexts(file: string): Texts {
  const texts = readJsonFile(file);
  if (isPlainObject(texts) && Object.values(texts).every((text) => typeof text === 'string'))
    return texts as Texts;
  throw new UsageError(
    `${quoted(shown(file))} is not a translation, which has only English texts as keys and texts as values.`,
  );
}

export function translationsOf({ folder, rules }: FoundGame): Translation[] {
  const prefix = fileNameOf(rules.id, '');
  return readdirSync(folder)
    .sort()
    .flatMap((name) => {
      const locale =
        name.startsWith(prefix) && name.endsWith('.json')
          ? localeOf(name.slice(prefix.length, -'.json'.length))
          : undefined;
      const file = join(folder, name);
      return locale ? { locale, file, texts: readTexts(file) } : [];
    });
}

/** Every text that a translator is to give, with ours where we have one. A language that we lack also needs those of the table and the app. */
export function textsToTranslate({ rules }: FoundGame, locale: string): Texts {
  const ours = ourLanguage(locale);
  const known = new Map(Object.entries({ ...ours?.texts, ...ours?.games?.[rules.id] }));
  return Object.fromEntries(
    [...textsOf(rules), ...(ours ? [] : textsOf())].map((text) => [text, known.get(text) ?? '']),
  );
}

/** The languages of an app. An author's games are offered only in those that they are translated into. */
export function languagesOf(games: readonly FoundGame[]): Language[] {
  const languages = new Map(
    games.some(({ bundle }) => !bundle) ? OUR_LANGUAGES.map((ours) => [ours.locale, ours]) : [],
  );
  const ofTable = new Set(textsOf());
  for (const game of games) {
    for (const { locale, texts } of translationsOf(game)) {
      const before = languages.get(locale) ?? ourLanguage(locale);
      const written = Object.entries(texts).filter(([, text]) => text !== '');
      const shared = Object.fromEntries(written.filter(([english]) => ofTable.has(english)));
      const { id } = game.rules;
      const others = Object.entries(before?.games ?? {}).filter(([other]) =>
        games.some(({ rules }) => rules.id.startsWith(other)),
      );
      languages.set(locale, {
        locale,
        texts: { ...shared, ...before?.texts },
        games: {
          ...Object.fromEntries(others),
          [id]: { ...before?.games?.[id], ...Object.fromEntries(written) },
        },
      });
    }
  }
  return [...languages.values()];
}
