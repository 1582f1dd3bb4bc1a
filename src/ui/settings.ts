import { CardGameError, type CardLike } from '../index.js';
import { tableWords, type AllTableWords, type TableWords } from './words.js';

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
  /** Makes a card's face, which is stretched to five by seven; or undefined for the usual one. A back has the code `'??'`. */
  face?: (card: CardLike) => Node | undefined;
  /** Replaces some of the table's own texts. */
  words?: TableWords;
}

export type Settings = TableSettings & { pace: number; hints: boolean; words: AllTableWords };

const TYPES: Record<keyof TableSettings, string> = {
  pace: 'number',
  hints: 'boolean',
  undo: 'function',
  onSkip: 'function',
  face: 'function',
  words: 'object',
};

export function refuse(name: string, problem: string, cause?: unknown): never {
  throw new CardGameError('invalid-options', `${name} ${problem}.`, undefined, { cause });
}

/** The fields that are given, each of which must be of the type that `typeOf` has for its key. */
function readFields(
  given: unknown,
  name: string,
  typeOf: (key: string) => string | undefined,
): object {
  if (typeof given !== 'object' || given === null || Array.isArray(given))
    refuse(name, 'must be an object');
  const fields = Object.entries(given).filter(([, value]) => value !== undefined && value !== null);
  for (const [key, value] of fields) {
    const type = typeOf(key);
    if (!type) refuse(`${name}.${key.slice(0, 40)}`, 'is not a known key');
    if (typeof value !== type) refuse(`${name}.${key}`, `must be of type ${type}`);
  }
  return Object.fromEntries(fields);
}

export function readSettings(given: TableSettings): Settings {
  const settings: TableSettings = readFields(given, 'settings', (key) =>
    Object.hasOwn(TYPES, key) ? TYPES[key as keyof TableSettings] : undefined,
  );
  const { pace = 650, hints = true, words = {} } = settings;
  if (!(pace >= 0 && pace <= 60_000)) refuse('settings.pace', 'must be from 0 to 60000');
  const ownWords = readFields(words, 'settings.words', (key) => {
    if (key === 'cardName') return 'function';
    return Object.hasOwn(tableWords, key) ? 'string' : undefined;
  });
  return { ...settings, pace, hints, words: { ...tableWords, ...ownWords } };
}
