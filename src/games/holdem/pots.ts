// The main pot and the side pots.
import { atSeat, type Seat } from '../../index.js';
import { sum } from '../common/lists.js';

export interface Pot {
  chips: number;
  /** What a seat must have put in to have a claim to it. */
  level: number;
  /** Whether it is all from one seat, whose bet nobody has matched. */
  isUncalled: boolean;
}

/** A pot for each different level, lowest first, of what every seat put in above the level before and up to this one. */
export function potsOf(putIn: readonly number[], levels: readonly number[]): Pot[] {
  const rising = [...new Set(levels)].sort((a, b) => a - b);
  return rising.map((level, index) => {
    const floor = rising[index - 1] ?? 0;
    const parts = putIn.map((chips) => Math.min(chips, level) - floor).filter((part) => part > 0);
    return { chips: sum(parts), level, isUncalled: parts.length === 1 };
  });
}

/** Equal whole shares for those with the best value. The chips left over go one each to the first of them. */
export function sharesOf(
  chips: number,
  claimants: readonly Seat[],
  values: readonly number[],
): { seat: Seat; share: number }[] {
  const best = Math.max(...claimants.map((seat) => atSeat(values, seat)));
  const winners = claimants.filter((seat) => values[seat] === best);
  return winners.map((seat, place) => ({
    seat,
    share: Math.floor(chips / winners.length) + (place < chips % winners.length ? 1 : 0),
  }));
}
