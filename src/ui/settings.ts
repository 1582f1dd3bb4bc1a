import {
  SETTINGS,
  readFields,
  requireNumber,
  requireType,
  type TypeName,
} from '../engine/input/read.js';
import { CardGameError, type CardLike, type Language, type Snapshot } from '../index.js';
import { requireLanguage } from '../words/dictionary.js';
import { tableWords, type TableWords } from '../words/texts/table-texts.js';

/** Settings for {@link mountTable}. */
export interface TableSettings {
  /** How long each move stays in view before the next is shown, in milliseconds. By default, 650. With 0, no card flies. */
  pace?: number;
  /** Whether there is a Hint button, for a look that has hints. By default there is. */
  hints?: boolean;
  /** Adds an Undo button, which calls this. Give it `host.undo`. */
  undo?: () => boolean;
  /** Called when a player who is out skips to the result, so that you can hurry the bots. */
  onSkip?: () => void;
  /** Makes a card's face, which is stretched to five by seven on a blank card; or undefined for the usual one. A back has the code `'??'`. */
  face?: (card: CardLike) => Node | undefined;
  /** Replaces some of the table's own texts. */
  words?: TableWords;
  /** The language of the table, and of the look's words if they have `in`. By default, English. */
  language?: Language;
  /** Languages that the player may choose in the menu, beside English. Their choice comes before `language`. */
  languages?: readonly Language[];
  /** Whether the table has sound, which the player can turn off. By default it is silent. */
  sound?: boolean;
  /** Adds "Play again" to the end of a game, which calls this. A table on a server has its own. */
  onPlayAgain?: () => void;
  /** Called when a snapshot comes on screen, which may be later than the client gets it. */
  onShow?: (snapshot: Snapshot) => void;
}

export type Settings = TableSettings & { pace: number; hints: boolean };

type Types = Record<string, TypeName>;

const TYPES: Record<Exclude<keyof TableSettings, 'languages'>, TypeName> = {
  pace: 'number',
  hints: 'boolean',
  undo: 'function',
  onSkip: 'function',
  face: 'function',
  words: 'object',
  language: 'object',
  sound: 'boolean',
  onPlayAgain: 'function',
  onShow: 'function',
};

export function refuse(name: string, problem: string, cause?: unknown): never {
  throw new CardGameError('invalid-options', `${name} ${problem}.`, undefined, { cause });
}

/** The fields that are given, each of which must be of the type that `types` has for its key. */
function readTyped(name: string, given: unknown, types: Types, others: string[] = []): object {
  const subject = { ...SETTINGS, name };
  requireType(name, given, 'object');
  // The spread lets an instance of a class pass for its own fields.
  const fields = readFields({ ...(given as object) }, subject, [...Object.keys(types), ...others]);
  for (const [key, type] of Object.entries(types))
    if (key in fields) requireType(key, fields[key], type, subject);
  return fields;
}

export function readSettings(given: TableSettings): Settings {
  const settings: TableSettings = readTyped('settings', given, TYPES, ['languages']);
  const { pace = 650, hints = true, words = {}, languages = [] } = settings;
  requireNumber('settings.pace', pace, 0, 60_000);
  const texts: Types = Object.fromEntries(Object.keys(tableWords).map((key) => [key, 'string']));
  const ownWords = readTyped('settings.words', words, { ...texts, cardName: 'function' });
  if (settings.language) requireLanguage(settings.language);
  if (!Array.isArray(languages)) refuse('settings.languages', 'must be a list');
  for (const language of languages) requireLanguage(language);
  return { ...settings, pace, hints, words: ownWords };
}
