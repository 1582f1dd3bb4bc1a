// The parts that the games' schemas of moves, options and positions have in common.
import * as v from 'valibot';
import { RANKS, isCardCode, type CardCode } from '../../index.js';

export const cardCode = v.custom<CardCode>(isCardCode, 'expected a card code');

/** For the keys of an option such as `effects`. */
export const rankKey = v.picklist(RANKS, 'the key must be a rank, such as "10" or "J"');

export function integerIn(min: number, max = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> {
  const range = max < Number.MAX_SAFE_INTEGER ? ` from ${min} to ${max}` : `, ${min} or more`;
  const message = `expected a whole number${range}`;
  return v.pipe(
    v.number(message),
    v.integer(message),
    v.minValue(min, message),
    v.maxValue(max, message),
  );
}

export const wholeNumber = integerIn(0);
