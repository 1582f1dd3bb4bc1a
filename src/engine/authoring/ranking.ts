import type { Outcome } from '../rules.js';
import type { GameResult, Seat } from '../types.js';

/**
 * Ranks seats by their scores, best first, with equals together in seat order.
 *
 * @param best - Whether the highest score or the lowest is best.
 *
 * @example
 * ```ts
 * import { rankSeats } from 'cardtable';
 *
 * rankSeats([3, 9, 3]); // => [[1], [0, 2]]
 * rankSeats([3, 9, 3], 'lowest'); // => [[0, 2], [1]]
 * ```
 */
export function rankSeats(
  scores: readonly number[],
  best: 'highest' | 'lowest' = 'highest',
): Seat[][] {
  const sign = best === 'lowest' ? -1 : 1;
  // Search ranks a game for every playout. For a few seats, counting is far faster than sorting.
  const groups: Seat[][] = scores.map(() => []);
  scores.forEach((score, seat) => {
    let better = 0;
    for (const other of scores) if (sign * other > sign * score) better++;
    groups[better]?.push(seat);
  });
  return groups.filter((group) => group.length > 0);
}

/** A module's outcome as users get it: a copy, in seat order, with the winners filled in. */
export function toResult<Ending extends string>(outcome: Outcome<Ending>): GameResult<Ending> {
  const inSeatOrder = (seats: readonly Seat[]): Seat[] => [...seats].sort((a, b) => a - b);
  return {
    reason: outcome.reason,
    winners: inSeatOrder(outcome.winners ?? outcome.ranking[0] ?? []),
    ranking: outcome.ranking.map(inSeatOrder),
    scores: [...outcome.scores],
  };
}
