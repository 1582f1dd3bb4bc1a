// Reads values that come from outside the library. Each function gives a private copy as plain
// JSON, or throws a coded error that names the place of the fault.
import { CardGameError, printable, quote, type ErrorCode } from '../../errors.js';
import { didYouMean } from '../../spelling.js';
import { isPlainObject, jsonType } from '../json.js';
import { TYPE_NAMES, mustBe, numberIn, type TypeName } from './phrases.js';

export type { TypeName };

export const MAX_DEPTH = 32;
export const MAX_VALUES = 100_000;

type Path = readonly PropertyKey[];

/** Names an input in errors: the code to refuse it with, and what to call it. */
export interface Subject {
  code: ErrorCode;
  name: string;
}

/** The settings of any function of the library. */
export const SETTINGS: Subject = { code: 'invalid-options', name: '' };

export function refuseAt(
  { code, name }: Subject,
  path: Path,
  problem: string,
  options?: { cause: unknown },
): never {
  const steps = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`));
  const place = printable((name + steps.join('')).replace(/^\./, '') || 'settings', 80);
  throw new CardGameError(code, `${place} ${problem}.`, undefined, options);
}

/** Refuses a key of the object at `path`, and names the known key that is most like it. */
export function refuseKey(
  subject: Subject,
  path: Path,
  key: string,
  known: readonly string[],
): never {
  refuseAt(subject, [...path, key], `is not a known key${didYouMean(key, known)}`);
}

/**
 * A copy of one level of an array or a plain object, read once; for anything else, what is wrong
 * with it. A field that is undefined counts as absent.
 */
export function readLevel(
  value: unknown,
  maxLength = MAX_VALUES,
): unknown[] | Record<string, unknown> | string {
  try {
    if (Array.isArray(value)) {
      const { length } = value;
      if (length > maxLength) return `may have ${maxLength} entries at most`;
      const list: unknown[] = [];
      for (let i = 0; i < length; i++) list.push(value[i]);
      return list;
    }
    if (!isPlainObject(value))
      return typeof value === 'object'
        ? 'must be plain JSON, with cards as codes'
        : `cannot be ${quote(value)}`;
    const fields: Record<string, unknown> = {};
    for (const key of Object.keys(value)) {
      const field = value[key];
      if (field === undefined) continue;
      if (key === '__proto__') return 'may not have the key "__proto__"';
      fields[key] = field;
    }
    return fields;
  } catch {
    return 'cannot be read';
  }
}

/**
 * One level of an object in which null has no meaning, so a field that is null counts as absent.
 * If `knownKeys` are given, it may have no others.
 */
export function readFields(
  value: unknown,
  subject: Subject,
  knownKeys?: readonly string[],
): Record<string, unknown> {
  const fields = typeof value === 'object' && value ? readLevel(value) : [];
  if (typeof fields === 'string') refuseAt(subject, [], fields);
  if (Array.isArray(fields)) refuseAt(subject, [], mustBe(TYPE_NAMES.object, value));
  for (const key in fields) {
    if (fields[key] === null) Reflect.deleteProperty(fields, key);
    else if (knownKeys?.includes(key) === false) refuseKey(subject, [], key, knownKeys);
  }
  return fields;
}

/** A function's settings, with their declared types. The function must still check each value, as with the two below. */
export function readSettings<Settings extends object>(
  settings: Settings,
  knownKeys: readonly (keyof Settings & string)[],
): Settings {
  return readFields(settings, SETTINGS, knownKeys) as Settings;
}

/** Refuses a setting that is not of this type. Neither null nor a list counts as an object. */
export function requireType(
  name: string,
  value: unknown,
  type: TypeName,
  subject = SETTINGS,
): void {
  if (jsonType(value) !== type) refuseAt(subject, [name], mustBe(TYPE_NAMES[type], value));
}

/** Refuses a setting that is not a number from `min` to `max`. */
export function requireNumber(
  name: string,
  value: unknown,
  min: number,
  max: number,
  subject = SETTINGS,
): void {
  if (typeof value === 'number' && value >= min && value <= max) return;
  refuseAt(subject, [name], mustBe(numberIn({ min, max }), value));
}

/** A private, deep copy of plain JSON. */
export function readJson(input: unknown, subject: Subject): unknown {
  const path: PropertyKey[] = [];
  let budget = MAX_VALUES;

  function read(value: unknown): unknown {
    if (--budget < 0) refuseAt(subject, [], 'is too large');
    if (value === null || typeof value === 'string' || typeof value === 'boolean') return value;
    // Adding 0 turns −0 into 0, as JSON would.
    if (Number.isFinite(value)) return (value as number) + 0;
    if (path.length >= MAX_DEPTH) refuseAt(subject, path.slice(0, 1), 'is nested too deeply');

    const level = readLevel(value);
    if (typeof level === 'string') refuseAt(subject, path, level);
    if (Array.isArray(level)) return level.map(readChild);
    for (const key in level) level[key] = readChild(level[key], key);
    return level;
  }

  function readChild(child: unknown, key: PropertyKey): unknown {
    path.push(key);
    const copy = read(child);
    path.pop();
    return copy;
  }

  return read(input);
}
