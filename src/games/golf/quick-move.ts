// Replace the worst of the four with anything lower, and knock once all four are known to be low.
import type { QuickMoveOf } from '../../kit/index.js';
import { sum } from '../common/lists.js';
import { gridOf, hasSeen, pointsOf, type rules } from './rules.js';

/** About the mean of the pack. */
const UNSEEN = 6;
const MOST_TO_KNOCK = 8;
/** A discard is better than a chance at the stock if it is this low, and saves this much. */
const MOST_TO_TAKE = 4;
const LEAST_SAVING = 2;

export const quickMove: QuickMoveOf<typeof rules> = (t, me, moves) => {
  // Any two places are as good to look at as any others.
  if (t.waiting.length > 0) return moves[0];

  const counts = gridOf(t, me).map(({ top }, slot) =>
    top && hasSeen(t, me, slot) ? pointsOf(top) : UNSEEN,
  );
  const worst = Math.max(...counts);
  const { place } = t.grid(me, counts.indexOf(worst));

  const drawn = t.drawn(me).top;
  if (drawn) return pointsOf(drawn) < worst ? { type: 'swap', place } : { type: 'discard' };

  const knowsAll = counts.every((count, slot) => hasSeen(t, me, slot));
  if (t.vars.knocker === null && knowsAll && sum(counts) <= MOST_TO_KNOCK) return { type: 'knock' };

  const offered = t.discards.top ? pointsOf(t.discards.top) : Infinity;
  const isWorthTaking = offered <= MOST_TO_TAKE && worst - offered >= LEAST_SAVING;
  return isWorthTaking ? { type: 'takeDiscard', place } : { type: 'draw' };
};
