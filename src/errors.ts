/** The kinds of refusal. Each is described in the guide to running a game. */
export type ErrorCode =
  | 'game-over'
  | 'not-your-turn'
  | 'malformed-move'
  | 'illegal-move'
  | 'invalid-card'
  | 'invalid-options'
  | 'invalid-position'
  | 'invalid-save'
  | 'not-enough-cards';

// A registered symbol, because `instanceof` fails between the ESM and the CommonJS copy.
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
  constructor(code: ErrorCode, message: string, reason?: string) {
    super(message);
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
    return false;
  }
}

/** Cuts text short and escapes whatever could steer a terminal or hide in a message. */
export function printable(text: string, limit: number): string {
  const shown = text.length > limit ? `${text.slice(0, limit)}…` : text;
  return shown.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, (c) => `\\u{${c.codePointAt(0)?.toString(16)}}`);
}

/** Names any value in a message, without running any of its code. */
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
  if (!Number.isInteger(value) || (value as number) < min || (value as number) > max)
    refuseInteger(name, value, min, max);
}

// Apart from the check, which then is small enough for the compiler to inline everywhere.
function refuseInteger(name: string, value: unknown, min: number, max: number): never {
  const range = max < Number.MAX_SAFE_INTEGER ? ` from ${min} to ${max}` : `, ${min} or more`;
  const expected = min === max ? min : `a whole number${range}`;
  throw new CardGameError('invalid-options', `${name} must be ${expected}, not ${quote(value)}.`);
}
