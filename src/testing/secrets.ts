import type { CardLike } from '../cards/card.js';
import { sameJson } from '../engine/json.js';
import type { Rules } from '../engine/rules.js';
import type { GameTypes, Reader } from '../engine/types.js';

export const codesOf = (cards: Iterable<CardLike | string> = []): string[] =>
  [...cards].map((card) => (typeof card === 'string' ? card : card.code));

/** What is left of `codes` once each of `others` has been taken out once. */
export function without(codes: readonly string[], others: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const code of others) counts.set(code, (counts.get(code) ?? 0) + 1);
  return codes.filter((code) => {
    const count = counts.get(code) ?? 0;
    counts.set(code, count - 1);
    return count <= 0;
  });
}

/** The codes that the reader may not be told. With two packs, both copies must be hidden. */
export function secretsOf<T extends GameTypes>(
  rules: Rules<T>,
  state: T['state'],
  reader: Reader,
): Set<string> {
  const hidden = codesOf(rules.hiddenCards?.(state, reader));
  const secrets = new Set(hidden);
  for (const code of without(codesOf(rules.allCards?.(state)), hidden)) secrets.delete(code);
  return secrets;
}

/** Every string, word and key in a JSON value, but for the game's options, which may name cards. */
export function wordsIn(value: unknown, options: unknown, words: string[] = []): string[] {
  if (typeof value === 'string') {
    words.push(value);
    if (/[\s,]/.test(value)) words.push(...value.split(/[\s,.:;]+/));
  } else if (Array.isArray(value)) {
    for (const item of value) wordsIn(item, options, words);
  } else if (typeof value === 'object' && value !== null && !sameJson(value, options)) {
    for (const entry of Object.entries(value)) wordsIn(entry, options, words);
  }
  return words;
}
