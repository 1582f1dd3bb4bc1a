// Makes a game's `Words` from its English messages, in any language.
import type { GameTypes } from '../engine/types.js';
import { commonTexts } from './texts/common-texts.js';
import { ENGLISH, requireLanguage } from './dictionary.js';
import { Phrasebook, english } from './phrasebook.js';
import type { Language } from './wording.js';
import type { OptionWords, TranslatableWords, Words } from './words.js';

/** All that a game says, in English. */
export interface Script<T extends GameTypes, Phrase extends string> extends Pick<
  Words<T, Phrase>,
  'title' | 'options' | 'presets' | 'phrases'
> {
  /** Names the game in a language's `games`. */
  id: string;
  /** Every other text that it can show, for translators. */
  texts(): Iterable<string>;
  /** The parts that make sentences. */
  speak(book: Phrasebook): Pick<Words<T, Phrase>, 'help' | 'move' | 'story' | 'score'>;
}

// A spread keeps a symbol's field, and both the ESM and the CommonJS copy of the library know this symbol.
const ORIGIN = /* @__PURE__ */ Symbol.for('cardtable.words');

interface Origin {
  book: Phrasebook;
  texts(): string[];
}

const originOf = (words: object): Origin | undefined => (words as { [ORIGIN]?: Origin })[ORIGIN];

/** The phrasebook that some words were made with. Words that a user wrote from nothing get the English one. */
export const phrasebookOf = (words: object): Phrasebook => originOf(words)?.book ?? english();

/** Every English text that some words are known to have before any game is played. */
export const declaredTextsOf = (words: object): string[] => originOf(words)?.texts() ?? [];

interface TextTable {
  readonly [name: string]: string | TextTable;
}

/** The texts of a table, and of the tables in it. */
export const textsIn = (table: TextTable): string[] =>
  Object.values(table).flatMap((entry) => (typeof entry === 'string' ? entry : textsIn(entry)));

const mapValues = <From, To>(
  record: Readonly<Record<string, From>>,
  change: (value: From) => To,
): Record<string, To> =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));

type Labels = Pick<Words<GameTypes, string>, 'title' | 'options' | 'presets' | 'phrases'>;

/** The fixed texts, each changed. */
function mapLabels(
  { title, options, presets, phrases }: Labels,
  change: (text: string) => string,
): Labels {
  const changeOption = ({ meaning, label, choices, ...limits }: OptionWords): OptionWords => ({
    meaning: change(meaning),
    ...(label !== undefined && { label: change(label) }),
    ...(choices && { choices: mapValues(choices, change) }),
    ...limits,
  });
  return {
    title: change(title),
    ...(options && { options: mapValues(options, changeOption) }),
    ...(presets && { presets: mapValues(presets, change) }),
    phrases: mapValues(phrases, change),
  };
}

/** `translated`, but for what `spread` has in place of the `original`'s. A phrase or an option may be replaced by itself. */
function keepingReplaced(spread: object, original: object, translated: object): object {
  const kept = Object.entries(spread).flatMap(([key, part]: [string, unknown]) => {
    const [before, after] = [original, translated].map(
      (words) => Reflect.get(words, key) as unknown,
    );
    if (part === before) return [];
    const isTable = [part, before].every((value) => typeof value === 'object' && value !== null);
    const hasParts = isTable && ['phrases', 'options', 'presets'].includes(key);
    return [
      [key, hasParts ? keepingReplaced(part as object, before as object, after as object) : part],
    ];
  });
  return { ...translated, ...Object.fromEntries(kept) };
}

export function makeWords<T extends GameTypes, Phrase extends string>(
  script: Script<T, Phrase>,
  language: Language = ENGLISH,
): TranslatableWords<T, Phrase> {
  const book = new Phrasebook(language, script.id);
  const origin: Origin = {
    book,
    texts() {
      const texts = [...commonTexts(), ...script.texts()];
      mapLabels(script, (text) => (texts.push(text), text));
      return texts;
    },
  };
  const words: TranslatableWords<T, Phrase> = {
    ...(mapLabels(script, (text) => book.phrase(text)) as Pick<Words<T, Phrase>, keyof Labels>),
    ...script.speak(book),
    // The rules have filled the English in, and their `text` need not be good ICU.
    refusal: ({ message, text = message, params }) => book.translate(text, params) ?? message,
    in(other) {
      requireLanguage(other);
      return keepingReplaced(this ?? words, words, makeWords(script, other)) as typeof words;
    },
    ...{ [ORIGIN]: origin },
  };
  return words;
}
