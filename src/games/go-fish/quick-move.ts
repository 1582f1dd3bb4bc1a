// Ask a seat for a rank that it is known to hold. Otherwise make an ask that nobody has made yet, or else the one made
// longest ago, since that seat has drawn the most since. Each ask gets its turn, so no game goes round in circles.
import type { QuickMoveOf } from '../../kit/index.js';
import type { rules } from './rules.js';

export const quickMove: QuickMoveOf<typeof rules> = (t, me, moves) => {
  const { wanted, askedOf } = t.vars;
  const sure = moves.find(({ target, rank }) => wanted[target]?.includes(rank));
  if (sure) return sure;
  const ages = moves.map(({ target, rank }) => {
    const asked = askedOf[target] ?? [];
    return asked.includes(rank) ? asked.length - asked.indexOf(rank) : Infinity;
  });
  const oldest = Math.max(...ages);
  return t.random.pick(moves.filter((_, at) => ages[at] === oldest));
};
