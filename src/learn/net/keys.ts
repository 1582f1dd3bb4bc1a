// A feature is named by a key: a 32-bit hash of its words and numbers. Models store keys, so none of this may change.

/** The key for `key` followed by a whole number, or by another key. */
export function mix(key: number, value: number): number {
  const mixed = Math.imul(key ^ Math.imul(value + 1, 0x9e3779b1), 0x85ebca6b);
  return mixed ^ (mixed >>> 15);
}

export function keyOf(text: string): number {
  let key = text.length;
  for (let index = 0; index < text.length; index++) key = mix(key, text.charCodeAt(index));
  return key;
}

/** A key for each name, so that code can say `FEATURE.size`. */
export const keysOf = <Name extends string>(...names: Name[]): Record<Name, number> =>
  Object.fromEntries(names.map((name) => [name, keyOf(name)])) as Record<Name, number>;

/** The lowest bit of a row's key says whether the row learns slowly. */
export const asSlow = (key: number): number => key | 1;
export const asUsual = (key: number): number => key & ~1;
export const isSlow = (key: number): boolean => (key & 1) === 1;
