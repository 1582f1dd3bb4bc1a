import { CardGameError, quote } from '../../errors.js';
import type { Seat } from '../types.js';

export function noSuchSeat(seat: unknown): CardGameError {
  return new CardGameError('not-your-turn', `There is no such seat: ${quote(seat)}.`);
}

/**
 * A seat's entry in a list that has one for each seat. Unlike `list[seat]`, it is never typed as
 * undefined: a seat that does not exist is refused as `not-your-turn`.
 *
 * @throws A `CardGameError`: `not-your-turn`, if there is no such seat.
 *
 * @example
 * ```ts
 * import { Deck, atSeat } from 'cardtable';
 *
 * const hands = Deck.standard().deal(2, 5);
 * atSeat(hands, 1).size; // => 5
 * ```
 */
export function atSeat<Entry>(list: readonly Entry[], seat: Seat): Entry {
  const entry = list[seat];
  if (entry === undefined) throw noSuchSeat(seat);
  return entry;
}
