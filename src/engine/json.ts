// Copying, freezing and comparing the values that a game hands out.

type Fields = Record<string, unknown>;

/**
 * Values that were found to be frozen at every level. Nobody can change them, so they need no copy.
 * A game lists the same move objects again and again, and this saves checking them each time.
 */
const knownFrozen = /* @__PURE__ */ new WeakSet<object>();

const isObject = (value: unknown): value is Fields => typeof value === 'object' && value !== null;

export function isPlainObject(value: unknown): value is Record<string, unknown> {
  if (typeof value !== 'object' || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  // Another realm, such as a test runner's sandbox, has an Object.prototype of its own.
  return prototype === Object.prototype || !prototype || !Object.getPrototypeOf(prototype);
}

/**
 * A deep copy, as `JSON.stringify` would see the value. A module may put parts of its state in a
 * view, and users get this copy so that they cannot change the state through it.
 */
export function copyJson<T>(value: T): T {
  if (!isObject(value)) return value;
  if (Array.isArray(value)) return value.map(copyJson) as T;
  if (knownFrozen.has(value)) return value;
  if (typeof value.toJSON === 'function') return copyJson(value.toJSON() as T);
  const copy: Fields = { ...value };
  for (const key in copy) {
    const field = copy[key];
    if (field === undefined) Reflect.deleteProperty(copy, key);
    else if (isObject(field)) copy[key] = copyJson(field);
  }
  return copy as T;
}

export function freezeDeep<T>(value: T): T {
  if (isObject(value)) Object.values(Object.freeze(value)).forEach(freezeDeep);
  return value;
}

function isFrozenJson(value: unknown): boolean {
  if (!isObject(value)) return value !== undefined;
  if (!Object.isFrozen(value) || !(Array.isArray(value) || isPlainObject(value))) return false;
  return Object.values(value).every(isFrozenJson);
}

/** The value itself if it is frozen at every level, and otherwise a frozen copy of it. */
export function toFrozen<T>(value: T): T {
  if (!isObject(value) || knownFrozen.has(value)) return value;
  if (!isFrozenJson(value)) return freezeDeep(copyJson(value));
  knownFrozen.add(value);
  return value;
}

/** `toFrozen` for each value. If all are known to be frozen already, it gives the list itself. */
export function toFrozenList<T>(values: readonly T[]): readonly T[] {
  for (const value of values) if (!knownFrozen.has(value as object)) return values.map(toFrozen);
  return values;
}

export function jsonType(value: unknown): string {
  return value === null ? 'null' : Array.isArray(value) ? 'list' : typeof value;
}

/** Whether two JSON values are deeply equal, whatever the order of their keys. */
export function sameJson(a: unknown, b: unknown): boolean {
  if (!isObject(a) || !isObject(b)) return a === b;
  const keys = Object.keys(a);
  if (Array.isArray(a) !== Array.isArray(b) || keys.length !== Object.keys(b).length) return false;
  return keys.every((key) => Object.hasOwn(b, key) && sameJson(a[key], b[key]));
}

/**
 * JSON text that is the same for equal values: it has no spaces, and the keys of each object are in order.
 * Stored witnesses hold hashes of this text, so it must never change.
 */
export function canonicalJson(value: unknown): string {
  if (!isObject(value)) return JSON.stringify(value) ?? 'null';
  if (Array.isArray(value)) return `[${value.map(canonicalJson).join()}]`;
  const keys = Object.keys(value)
    .filter((key) => value[key] !== undefined)
    .sort();
  return `{${keys.map((key) => `${JSON.stringify(key)}:${canonicalJson(value[key])}`).join()}}`;
}

/** Whether two JSON values have the same fields and types, whatever the lengths of their lists. */
export function sameShape(model: unknown, value: unknown): boolean {
  if (jsonType(model) !== jsonType(value)) return false;
  if (Array.isArray(model) && Array.isArray(value)) {
    return value.every((item) => model.some((modelItem) => sameShape(modelItem, item)));
  }
  if (!isObject(model) || !isObject(value)) return true;
  const keys = Object.keys(model);
  return (
    keys.length === Object.keys(value).length &&
    keys.every((key) => sameShape(model[key], value[key]))
  );
}

/** A copy without the fields that are null, at any depth. Entries of lists keep their places. */
export function withoutNullFields(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutNullFields);
  if (!isObject(value)) return value;
  const fields = Object.entries(value).filter(([, field]) => field !== null);
  return Object.fromEntries(fields.map(([key, field]) => [key, withoutNullFields(field)]));
}
