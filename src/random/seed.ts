import { sha256 } from '@noble/hashes/sha2';
import { CardGameError, quote } from '../errors.js';

/** Any string or finite number. `7` and `'7'` are the same seed. */
export type Seed = string | number;

export function requireSeed(name: string, value: unknown): asserts value is Seed {
  if (typeof value === 'string' || Number.isFinite(value)) return;
  const message = `${name} must be a string or a finite number, not ${quote(value)}.`;
  throw new CardGameError('invalid-options', message);
}

/** 32 unguessable bytes, as hex. */
export function freshSeed(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(32));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/**
 * The generator's key: SHA-256 of the text as UTF-16LE, which unlike UTF-8 keeps every string
 * apart. A fork puts its parent's key and a zero byte first. That makes its input odd in length
 * and a seed's even, so no seed can have a fork's key.
 */
export function deriveKey(seed: Seed, parentKey?: Uint8Array): Uint8Array {
  const text = String(seed);
  let at = parentKey ? parentKey.length + 1 : 0;
  const bytes = new Uint8Array(at + 2 * text.length);
  if (parentKey) bytes.set(parentKey);
  for (let i = 0; i < text.length; i++) {
    const codeUnit = text.charCodeAt(i);
    bytes[at++] = codeUnit & 0xff;
    bytes[at++] = codeUnit >> 8;
  }
  return sha256(bytes);
}
