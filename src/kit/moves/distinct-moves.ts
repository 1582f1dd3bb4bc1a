// Drops the repeats from a long list of moves. Writing each as JSON text would take longer than finding it did.
import type { Move } from '../definition/move-spec.js';

/** A small whole number that is the same for equal JSON values. */
function hashOf(value: unknown, hash: number): number {
  if (Array.isArray(value)) {
    for (const item of value) hash = hashOf(item, hash);
  } else if (typeof value === 'object') {
    for (const key in value) hash = hashOf(value[key as never], hash);
  } else {
    const text = String(value);
    for (let at = 0; at < text.length; at++)
      hash = (Math.imul(hash, 131) + text.charCodeAt(at)) & 0x3fff_ffff;
  }
  return hash;
}

/** Moves of one type have their fields in one order, so the same moves have the same text. */
const areSame = (a: Move, b: Move): boolean => JSON.stringify(a) === JSON.stringify(b);

/** The first `limit` different moves, in their order. */
export function distinctMoves(moves: readonly Move[], limit: number): Move[] {
  const distinct: Move[] = [];
  const byHash = new Map<number, Move[]>();
  for (const move of moves) {
    const hash = hashOf(move, 0);
    const alike = byHash.get(hash);
    if (alike?.some((other) => areSame(other, move))) continue;
    byHash.set(hash, alike ? [...alike, move] : [move]);
    if (distinct.push(move) === limit) break;
  }
  return distinct;
}
