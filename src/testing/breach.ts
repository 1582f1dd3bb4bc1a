import { isPlainObject, sameJson } from '../engine/json.js';

/** The checks that {@link checkRules} makes. */
export type CheckName =
  | 'moves'
  | 'ending'
  | 'result'
  | 'json'
  | 'replay'
  | 'cards'
  | 'secrets'
  | 'positions'
  | 'samples'
  | 'quick-moves'
  | 'invariant';

/** A broken promise, before the seed and the moves are added to it. */
export class Breach extends Error {
  readonly check: CheckName;

  constructor(check: CheckName, message: string) {
    super(message);
    this.check = check;
  }
}

export const show = (value: unknown): string => JSON.stringify(value) ?? 'undefined';

export function ensure(
  condition: unknown,
  check: CheckName,
  problem: () => string,
): asserts condition {
  if (!condition) throw new Breach(check, problem());
}

function firstDifference(a: unknown, b: unknown, path: string): string {
  const isContainer = (value: unknown): value is Record<string, unknown> => Object(value) === value;
  if (isContainer(a) && isContainer(b)) {
    const key = Object.keys({ ...a, ...b }).find((name) => !sameJson(a[name], b[name]));
    if (key !== undefined) return firstDifference(a[key], b[key], path ? `${path}.${key}` : key);
  }
  return `${path} is ${show(b)}, not ${show(a)}`;
}

/** Ensures that two objects are alike, or names the first place where they are not. */
export function ensureSame(
  expected: object,
  actual: object,
  check: CheckName,
  problem: string,
): void {
  ensure(
    sameJson(expected, actual),
    check,
    () => `${problem}: ${firstDifference(expected, actual, '')}`,
  );
}

/** Ensures that a value comes back from JSON as it was. A field that is undefined is just absent. */
export function ensureJson(value: unknown, place: string, depth = 0): void {
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return;
  if (Number.isFinite(value) && !Object.is(value, -0)) return;
  ensure(depth < 100, 'json', () => `${place.slice(0, 80)}… contains itself`);
  if (Array.isArray(value)) {
    for (let i = 0; i < value.length; i++) ensureJson(value[i], `${place}[${i}]`, depth + 1);
    return;
  }
  ensure(isPlainObject(value), 'json', () => {
    if (Object(value) === value)
      return `${place} is not a plain object or list (give cards as codes)`;
    return `${place} is ${Object.is(value, -0) ? '-0' : String(value)}, which JSON would change`;
  });
  for (const key in value) {
    if (value[key] !== undefined) ensureJson(value[key], `${place}.${key}`, depth + 1);
  }
}
