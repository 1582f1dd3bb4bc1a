// Ask a seat for a rank that it is known to hold. Any other ask is left to chance, so that no game goes round in circles.
import type { QuickMoveOf } from '../../kit/index.js';
import type { rules } from './rules.js';

export const quickMove: QuickMoveOf<typeof rules> = (t, me, moves) => {
  const sure = moves.find(({ target, rank }) =>
    t.vars.wanted.some((want) => want.seat === target && want.rank === rank),
  );
  if (sure) return sure;
  // The seat that was asked last had none of that rank left.
  const last = t.vars.lastAsks[me];
  const fresh = moves.filter(({ target, rank }) => target !== last?.target || rank !== last.rank);
  return t.random.pick(fresh.length > 0 ? fresh : moves);
};
