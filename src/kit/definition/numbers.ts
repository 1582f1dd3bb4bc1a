// The range of a `.number`. Nothing here takes longer for a larger one.
import { describe, isRecord, listOf, mistake, requireKnown } from '../mistakes.js';
import type { KitChoice } from '../types/moves.js';

export type Range = NonNullable<KitChoice['range']>;

/** Of a larger range, only the ends and the suggestions are listed. */
const MOST_LISTED = 32;

const FIELDS = ['min', 'max', 'step', 'suggest'];

export function readRange(given: unknown, name: string): Range {
  const field = (): string => `the range of ${describe(name)}`;
  if (!isRecord(given)) mistake(`${field()} must be { min, max }, not ${describe(given)}`);
  for (const key in given)
    if (!FIELDS.includes(key)) requireKnown(key, FIELDS, field(), 'not a known field');
  const whole = (key: string, value: unknown): number =>
    Number.isSafeInteger(value)
      ? (value as number) + 0
      : mistake(`${field()} needs a whole number as ${key}, not ${describe(value)}`);

  const range = {
    min: whole('min', given.min),
    max: whole('max', given.max),
    step: whole('step', given.step ?? 1),
  };
  if (range.step < 1) mistake(`${field()} needs a step of 1 or more, not ${range.step}`);
  if (given.suggest === undefined) return range;
  const suggested = listOf(given.suggest, `suggest in ${field()}`).filter((value) =>
    isInRange(range, value),
  );
  return { ...range, suggest: [...new Set(suggested as number[])].sort((a, b) => a - b) };
}

export const isInRange = ({ min, max, step }: Range, value: unknown): boolean =>
  typeof value === 'number' &&
  value >= min &&
  value <= max &&
  (value === max || (value - min) % step === 0);

export const sizeOf = ({ min, max, step }: Range): number =>
  max < min ? 0 : Math.ceil((max - min) / step) + 1;

/** The numbers are counted from 0, and the last one is `max`, however short that step is. */
export const numberAt = ({ min, max, step }: Range, index: number): number =>
  Math.min(max, min + index * step);

export function listedNumbers(range: Range): number[] {
  const { min, max, suggest = [] } = range;
  const length = sizeOf(range);
  if (length > MOST_LISTED) return [...new Set([min, ...suggest, max])];
  return Array.from({ length }, (_, index) => numberAt(range, index));
}
