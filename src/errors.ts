/** The kinds of refusal. Each is described in the guide to running a game. */
export type ErrorCode =
  | 'game-over'
  | 'not-your-turn'
  | 'malformed-move'
  | 'illegal-move'
  | 'invalid-card'
  | 'invalid-options'
  | 'invalid-position'
  | 'invalid-rules'
  | 'invalid-save'
  | 'invalid-model'
  | 'not-enough-cards'
  | 'unknown-table'
  | 'table-full'
  | 'damaged-table'
  | 'not-allowed'
  | 'limit-reached'
  | 'bad-message'
  | 'unavailable'
  | 'missing-package';

// A program may load both the ESM and the CommonJS copy of this library, and `instanceof` would
// then miss the other copy's errors. So errors carry this symbol, which both copies share.
const BRAND = /* @__PURE__ */ Symbol.for('cardtable.error');

/**
 * What the library throws when it refuses something. A refused operation changes nothing.
 * Test for one with {@link isCardGameError}.
 */
export class CardGameError extends Error {
  /** Always `'CardGameError'`. */
  override readonly name = 'CardGameError';
  /** The kind of refusal. */
  readonly code: ErrorCode;
  /** For an `illegal-move`, the game's own word for the broken rule, such as `'too-low'`. */
  readonly reason: string | undefined;

  /** Makes a refusal whose `message` names the cause in a player's words. */
  constructor(code: ErrorCode, message: string, reason?: string, options?: { cause?: unknown }) {
    super(message, options);
    this.code = code;
    this.reason = reason;
    Object.defineProperty(this, BRAND, { value: true });
  }
}

/**
 * Tells a refusal by this library from any other thrown value.
 *
 * @example
 * ```ts
 * import { isCardGameError, parseCard } from 'cardtable';
 *
 * try {
 *   parseCard('QX');
 * } catch (error) {
 *   if (!isCardGameError(error)) throw error;
 *   error.code; // => 'invalid-card'
 * }
 * ```
 */
export function isCardGameError(value: unknown): value is CardGameError {
  try {
    return BRAND in (value as object);
  } catch {
    // `in` throws for a value that is not an object.
    return false;
  }
}

/** Makes text safe to put in a message: it is cut to `limit`, and control characters are escaped. */
export function printable(text: string, limit: number): string {
  const shown = text.length > limit ? `${text.slice(0, limit)}…` : text;
  return shown.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, (c) => `\\u{${c.codePointAt(0)?.toString(16)}}`);
}

/** Describes any value for a message. It never calls `toString`, which on a stranger's object could throw. */
export function quote(value: unknown): string {
  if (typeof value === 'string') return `"${printable(value, 40)}"`;
  if (typeof value === 'object') return value === null ? 'null' : 'an object';
  if (typeof value === 'number' || typeof value === 'boolean' || value === undefined) {
    return String(value);
  }
  return `a ${typeof value}`;
}

/** Refuses an argument that is not a whole number from `min` to `max`. */
export function requireInteger(
  name: string,
  value: unknown,
  min: number,
  max = Number.MAX_SAFE_INTEGER,
): asserts value is number {
  if (!Number.isInteger(value) || (value as number) < min || (value as number) > max) {
    refuseInteger(name, value, min, max);
  }
}

// `requireInteger` runs on every draw. With the message built here, it is small enough to inline.
function refuseInteger(name: string, value: unknown, min: number, max: number): never {
  const range = max < Number.MAX_SAFE_INTEGER ? ` from ${min} to ${max}` : `, ${min} or more`;
  const expected = min === max ? min : `a whole number${range}`;
  throw new CardGameError('invalid-options', `${name} must be ${expected}, not ${quote(value)}.`);
}

/** The message of anything that was thrown, fit to be quoted in another message. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? printable(String(error.message), 200) : quote(error);
}
