// The log keeps a digest of what the seats are shown. If a replay gives another, the rules have been changed under the game.
//
// It is taken after every move, and to write the views as sorted JSON and hash that would cost a quarter of the server's
// time. So it walks them, with FNV-1a. It guards against accidents, and nobody gains by forging it.
// Logs hold it, so it must never change.
import { isPlainObject } from '../../../engine/json.js';

const [FNV_START, FNV_PRIME] = [0x811c9dc5, 0x01000193];

/** The shift brings the high bits down, where a product alone would never take them. */
function mix(hash: number, value: number): number {
  const product = Math.imul(hash ^ value, FNV_PRIME);
  return product ^ (product >>> 15);
}

function hashOfText(text: string): number {
  let hash = FNV_START;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), FNV_PRIME);
  return hash;
}

/** The fields are added up, so their order does not matter. */
function hashOfFields(fields: Record<string, unknown>, skipped?: readonly string[]): number {
  let sum = 0;
  for (const key in fields) {
    const value = fields[key];
    if (value !== undefined && !skipped?.includes(key))
      sum = (sum + mix(hashOfText(key), hashOfJson(value))) | 0;
  }
  return sum;
}

function hashOfJson(value: unknown): number {
  if (typeof value === 'string') return hashOfText(value);
  if (typeof value !== 'object' || value === null) return mix(1, hashOfText(String(value ?? null)));
  if (Array.isArray(value))
    return value.reduce((hash: number, item) => mix(hash, hashOfJson(item)), 2);
  const fields = value as Record<string, unknown>;
  return typeof fields.toJSON === 'function'
    ? hashOfJson(fields.toJSON())
    : mix(3, hashOfFields(fields));
}

/** The options are in the log already. A kit view's memory is no part of a witness, so a release of the library may change it. */
const SKIPPED = { kit: ['options', 'memory'], own: ['options'] };

export const hashOfView = (view: unknown, isKit: boolean): number =>
  isPlainObject(view) ? hashOfFields(view, isKit ? SKIPPED.kit : SKIPPED.own) : hashOfJson(view);

/** Of the hashes of the seats' views, in their order. */
export const digestOf = (hashes: readonly number[]): number => hashes.reduce(mix, FNV_START) >>> 0;
