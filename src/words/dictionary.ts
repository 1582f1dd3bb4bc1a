// Finds and parses the messages of one language. This is the only file that needs the formatter.
import { IntlMessageFormat, type Formatters } from 'intl-messageformat';
import { readFields, refuseAt, type Subject } from '../engine/input/read.js';
import { isPlainObject } from '../engine/json.js';
import { messageOf, printable, quote } from '../errors.js';
import { placeholdersIn } from './placeholders.js';
import type { Language } from './wording.js';

/** British, because it puts no comma before the "and" of a list. */
export const ENGLISH: Language = { locale: 'en-GB' };

/** A game could make a new message for every move, so no more than these are kept. */
const MOST_KEPT = 2000;

const LANGUAGE: Subject = { code: 'invalid-options', name: 'language' };

function isLanguageTag(locale: unknown): boolean {
  try {
    return typeof locale === 'string' && Intl.getCanonicalLocales(locale).length === 1;
  } catch {
    return false;
  }
}

export function requireLanguage(language: unknown): asserts language is Language {
  const {
    locale,
    texts = {},
    games = {},
  } = readFields(language, LANGUAGE, ['locale', 'texts', 'games']);
  if (!isLanguageTag(locale))
    refuseAt(LANGUAGE, ['locale'], `must be a language tag such as "fr", not ${quote(locale)}`);
  if (!isPlainObject(texts)) refuseAt(LANGUAGE, ['texts'], 'must be an object');
  if (!isPlainObject(games)) refuseAt(LANGUAGE, ['games'], 'must be an object');
  for (const [id, own] of Object.entries(games))
    if (!isPlainObject(own)) refuseAt(LANGUAGE, ['games', id], 'must be an object');
}

/** A value as a message gets it. `select` and `plural` read it as text, and a plain `{name}` gives the object back. */
export interface Argument {
  toString(): string;
}

/** A parsed message. */
export interface Pattern {
  /** The names of the params that it uses. */
  uses: readonly string[];
  /** Throws if a param is missing. */
  format<Given extends Argument>(values: Record<string, Given>): (string | Given)[];
}

/** Tables and lists of games make many phrasebooks of one language, and a fault in it is still told once. */
const reportedFaults = /* @__PURE__ */ new WeakMap<Language, Set<string>>();

const unreported = /* @__PURE__ */ new WeakSet<Language>();

/** For a stand-in language, whose faults are nobody's to mend. */
export function withoutReports(language: Language): Language {
  unreported.add(language);
  return language;
}

export class Dictionary {
  readonly locale: string;
  readonly #language: Language;
  readonly #sources: Readonly<Record<string, unknown>>[];
  readonly #patterns = new Map<string, Pattern | null>();
  readonly #numbers: Intl.NumberFormat;

  constructor(language: Language, gameId: string) {
    const { locale, texts, games } = language;
    const own = games && Object.hasOwn(games, gameId) ? games[gameId] : undefined;
    this.locale = locale;
    this.#language = language;
    this.#sources = [own ?? {}, texts ?? {}];
    this.#numbers = new Intl.NumberFormat(locale, { useGrouping: 'min2' });
  }

  /** The message that stands for an English text, if there is one that parses. An empty one is yet to be written. */
  translationOf(text: string): string | undefined {
    const found = this.#sources.find((texts) => Object.hasOwn(texts, text) && texts[text])?.[text];
    if (found === undefined) return undefined;
    if (typeof found !== 'string') return void this.report(text, 'its translation is not text');
    return this.parse(found) ? found : undefined;
  }

  /** Null for a message that does not parse. */
  parse(message: string): Pattern | null {
    const known = this.#patterns.get(message);
    if (known !== undefined) return known;
    if (this.#patterns.size === MOST_KEPT) this.#patterns.clear();
    const pattern = this.#parse(message);
    this.#patterns.set(message, pattern);
    return pattern;
  }

  /** With a true minus sign. */
  number(value: number): string {
    return this.#numbers.format(value + 0).replace('-', '−');
  }

  report(message: string, problem: string): void {
    const reported = reportedFaults.get(this.#language) ?? new Set();
    reportedFaults.set(this.#language, reported);
    if (reported.has(message) || unreported.has(this.#language)) return;
    reported.add(message);
    console.error(`cardtable cannot use the message "${printable(message, 200)}": ${problem}.`);
  }

  #parse(message: string): Pattern | null {
    // `#` gives this a number, but `{n, number}` gives it the argument itself.
    const usual = { format: (value: unknown) => this.number(Number(value)) } as Intl.NumberFormat;
    const formatters: Formatters = {
      getNumberFormat: (locale, style) =>
        style ? new Intl.NumberFormat(locale, style as Intl.NumberFormatOptions) : usual,
      getDateTimeFormat: (...settings) => new Intl.DateTimeFormat(...settings),
      getPluralRules: (...settings) => this.#pluralRules(...settings),
    };
    try {
      const parsed = new IntlMessageFormat(
        message,
        this.locale,
        {},
        { ignoreTag: true, formatters },
      );
      return {
        uses: placeholdersIn(message) ?? [],
        format: (values) => parsed.formatToParts(values).map(({ value }) => value),
      };
    } catch (error) {
      this.report(message, `it is not in ICU MessageFormat (${messageOf(error)})`);
      return null;
    }
  }

  readonly #rulesByType = new Map<unknown, Intl.PluralRules>();

  #pluralRules(
    ...[locale, options]: ConstructorParameters<typeof Intl.PluralRules>
  ): Intl.PluralRules {
    const rules = this.#rulesByType.get(options?.type) ?? new Intl.PluralRules(locale, options);
    this.#rulesByType.set(options?.type, rules);
    return rules;
  }
}
