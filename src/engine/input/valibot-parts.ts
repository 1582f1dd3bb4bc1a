// Reads a valibot schema, which is plain data. An issue names only the one check that failed, such as "at most 8". The
// schema has all that a value must be, and the words and keys that a typo may have been meant for.
// Another library's schema has none of these fields, so nothing is found in it.
import { TYPE_NAMES, either, numberIn, oneOf, type NumberRange } from './phrases.js';

/** A schema, or a check in its pipe. */
export interface Part {
  kind?: string;
  type?: string;
  pipe?: readonly Part[];
  requirement?: unknown;
  /** Inside `optional`, `nullable` and their like. */
  wrapped?: Part;
  literal?: unknown;
  /** A picklist's values, or the schemas of a union or a variant. */
  options?: readonly unknown[];
  entries?: Record<string, Part>;
  items?: readonly Part[];
  item?: Part;
  /** A record's schema of keys, or the name of the field that tells a variant's forms apart. */
  key?: Part | string;
  value?: Part;
}

const TYPES: Record<string, string | undefined> = {
  ...TYPE_NAMES,
  array: TYPE_NAMES.list,
  tuple: TYPE_NAMES.list,
  record: TYPE_NAMES.object,
  variant: TYPE_NAMES.object,
};

const BOUNDS: Record<string, 'min' | 'max' | 'above' | 'below' | undefined> = {
  min_value: 'min',
  max_value: 'max',
  gt_value: 'above',
  lt_value: 'below',
};

/** The name of one of valibot's types, such as `a list` for `strict_tuple`. */
export const nameOfType = (type = ''): string | undefined =>
  TYPES[type.replace(/^(strict|loose)_|_with_rest$/, '')];

const unwrapped = (part: Part): Part => (part.wrapped ? unwrapped(part.wrapped) : part);

export const allowsNull = ({ type, wrapped }: Part): boolean =>
  type === 'nullable' ||
  type === 'nullish' ||
  (!!wrapped && !type?.startsWith('non_null') && allowsNull(wrapped));

const formsOf = (part: Part): readonly Part[] =>
  part.type === 'variant' || part.type === 'union'
    ? (part.options as Part[]).flatMap(formsOf)
    : [part];

/** The values that a part lists, such as a picklist's. */
export function valuesOf(part: Part): unknown[] {
  return formsOf(unwrapped(part)).flatMap(({ type, literal, options = [] }) =>
    type === 'literal' ? [literal] : type === 'picklist' || type === 'enum' ? options : [],
  );
}

/** The form of a variant that a value has. Any other part has only one. */
function formFor(outer: Part, value: unknown): Part | undefined {
  const part = unwrapped(outer);
  if (part.type !== 'variant') return part;
  const key = part.key as string;
  return formsOf(part).find((form) =>
    valuesOf(form.entries?.[key] ?? {}).includes(fieldOf(value, key)),
  );
}

export const fieldOf = (value: unknown, key: PropertyKey): unknown =>
  typeof value === 'object' && value !== null && Object.hasOwn(value, key)
    ? (value as never)[key]
    : undefined;

function childOf(parent: Part, value: unknown, key: PropertyKey): Part | undefined {
  const whole = unwrapped(parent);
  if (whole.type === 'variant' && key === whole.key)
    return {
      type: 'union',
      options: formsOf(whole).map((form) => form.entries?.[key as string] ?? {}),
    };
  const form = formFor(whole, value);
  return (
    (fieldOf(form?.entries ?? form?.items, key) as Part | undefined) ?? form?.item ?? form?.value
  );
}

/** The part of a schema that checks the value at this path in the input, if it can be found. */
export function partAt(
  schema: object,
  input: unknown,
  path: readonly PropertyKey[],
): Part | undefined {
  let part: Part | undefined = (schema as Part).kind === 'schema' ? schema : undefined;
  let value = input;
  for (const key of path) [part, value] = [part && childOf(part, value, key), fieldOf(value, key)];
  return part;
}

/** The keys that a part allows in this object. */
export function keysOf(part: Part, value: unknown): unknown[] {
  const { entries = {}, key } = formFor(part, value) ?? {};
  return typeof key === 'object' ? valuesOf(key) : Object.keys(entries);
}

/** The range that these checks allow. Those after a conversion are about another number, and are left out. */
export function rangeOf(checks: readonly Part[]): NumberRange {
  const range: NumberRange = {};
  for (const { kind, type = '', requirement } of checks) {
    if (kind === 'transformation') break;
    if (type === 'integer' || type === 'safe_integer') range.isWhole = true;
    const bound = BOUNDS[type];
    if (bound && typeof requirement === 'number') range[bound] = requirement;
  }
  return range;
}

const checksOf = (part: Part): readonly Part[] => part.pipe?.flatMap(checksOf) ?? [part];

/** What a part asks of a value's type and range, such as `a whole number from 0 to 8`, if there are words for it. */
export function wantedBy(outer: Part): string | undefined {
  const part = unwrapped(outer);
  const values = valuesOf(part);
  const others = (part.type === 'union' ? formsOf(part) : [part])
    .filter((form) => valuesOf(form).length === 0)
    .map((form) =>
      form.type === 'number' ? numberIn(rangeOf(checksOf(form))) : nameOfType(form.type),
    );
  if (others.includes(undefined)) return undefined;
  const phrases = [values.length > 0 && oneOf(values), ...others, allowsNull(outer) && 'null'];
  return either([...new Set(phrases)].filter((phrase) => typeof phrase === 'string'));
}
