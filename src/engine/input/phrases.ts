// The words in which a refusal says what a value must be.
import { printable, quote } from '../../errors.js';

/** What a value of each type is called. */
export const TYPE_NAMES = {
  string: 'text',
  number: 'a number',
  boolean: 'true or false',
  function: 'a function',
  object: 'an object',
  list: 'a list',
  null: 'null',
} as const;

export type TypeName = keyof typeof TYPE_NAMES;

/** More values than this are not worth reading in a message. */
const MAX_LISTED = 16;

/** As `quote`, but it tells a list from an object. */
export const quoteValue = (value: unknown): string =>
  Array.isArray(value) ? 'a list' : quote(value);

/** The end of a sentence that begins with the place of the fault. */
export const mustBe = (wanted: string, value: unknown): string =>
  `must be ${wanted}, not ${quoteValue(value)}`;

/** Such as `a, b or c`. */
export function either(phrases: readonly string[]): string {
  const [last = 'nothing'] = phrases.slice(-1);
  const others = phrases.slice(0, -1);
  if (others.length === 0) return last;
  const isLong = phrases.some((phrase) => / or |, /.test(phrase));
  return `${others.join(', ')}${isLong ? ',' : ''} or ${last}`;
}

/** Such as `"end" or "pass"`. A run of whole numbers is given as a range. */
export function oneOf(values: readonly unknown[]): string {
  const first = values[0] as number;
  const isRun = Number.isInteger(first) && values.every((value, index) => value === first + index);
  if (isRun && values.length > 3)
    return numberIn({ isWhole: true, min: first, max: first + values.length - 1 });
  if (values.length <= MAX_LISTED) return either(values.map(quote));
  return `one of ${values.length} values, such as ${quote(first)}`;
}

/** `min` and `max` are allowed themselves, and `above` and `below` are not. */
export interface NumberRange {
  isWhole?: boolean;
  min?: number;
  max?: number;
  above?: number;
  below?: number;
}

/** Such as `a whole number from 0 to 8`. */
export function numberIn({
  isWhole,
  min = -Infinity,
  max = Infinity,
  above,
  below,
}: NumberRange): string {
  const noun = isWhole ? 'a whole number' : TYPE_NAMES.number;
  // The ends of what a number holds exactly are no news to anybody.
  const [hasMin, hasMax] = [min > Number.MIN_SAFE_INTEGER, max < Number.MAX_SAFE_INTEGER];
  if (hasMin && hasMax) return `${noun} from ${min} to ${max}`;
  const bounds = [
    hasMin && `of ${min} or more`,
    above !== undefined && `above ${above}`,
    hasMax && `of ${max} or less`,
    below !== undefined && `below ${below}`,
  ].filter(Boolean);
  return `${noun} ${bounds.join(' and ')}`.trim();
}

/** Such as `must have at most 3 entries, not 4`, for a list or a text. */
export function mustHaveLength(
  bound: 'at least' | 'at most' | 'exactly',
  length: number,
  value: string | unknown[],
): string {
  const [one, many] =
    typeof value === 'string' ? ['character', 'characters'] : ['entry', 'entries'];
  return `must have ${bound} ${length} ${length === 1 ? one : many}, not ${value.length}`;
}

/** Somebody else's message, fit to end a sentence of ours. */
export const asClause = (message: string): string => printable(message.replace(/\.$/, ''), 200);
