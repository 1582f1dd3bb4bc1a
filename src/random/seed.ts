import { SHA256 } from '@noble/hashes/sha2';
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

// Making a hash and its buffers costs more than hashing a seed, so these are used again.
const scratch = new Uint8Array(256);
const [blankHash, hash] = [new SHA256(), new SHA256()];

/**
 * The generator's key: SHA-256 of the text as UTF-16LE, which unlike UTF-8 keeps every string
 * apart. A fork puts its parent's key and a zero byte first. That makes its input odd in length
 * and a seed's even, so no seed can have a fork's key.
 */
export function deriveKey(seed: Seed, parentKey?: Uint8Array): Uint8Array {
  const text = String(seed);
  let at = parentKey ? parentKey.length + 1 : 0;
  const length = at + 2 * text.length;
  const bytes =
    length > scratch.length ? new Uint8Array(length) : scratch.fill(0, 0, at).subarray(0, length);
  if (parentKey) bytes.set(parentKey);
  for (let i = 0; i < text.length; i++) {
    const unit = text.charCodeAt(i);
    bytes[at++] = unit;
    bytes[at++] = unit >> 8;
  }
  return blankHash._cloneInto(hash).update(bytes).digest();
}
