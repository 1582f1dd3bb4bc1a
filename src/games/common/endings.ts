// Why a game that is played to a target has ended.
import type { Seat, Wording } from '../../index.js';

/** False if nobody has reached the target, since such a game may also end after its last deal. */
export function reachedTarget(
  { totals, seats }: { totals: readonly number[]; seats: readonly Seat[] },
  target: number,
  me: Seat | null,
  best: 'highest' | 'lowest' = 'highest',
): Wording | false {
  const most = Math.max(...totals);
  // Partners have the same total, and the reader stands for their own side.
  const seat = [me ?? 0, ...seats].find((other) => totals[other] === most) ?? 0;
  const text =
    best === 'lowest'
      ? '{who} {you, select, true {have} other {has}} reached {target}, and the lowest total wins.'
      : '{who} {you, select, true {have} other {has}} reached {target}.';
  return most >= target && [text, { who: { seat }, you: seat === me, target }];
}
