// Ask a seat for a rank that it is known to hold. Any other ask is left to chance, so that no game goes round in circles.
import type { QuickMoveOf } from '../../kit/index.js';
import type { rules } from './rules.js';

export const quickMove: QuickMoveOf<typeof rules> = (t, me, moves) =>
  moves.find(({ target, rank }) =>
    t.vars.wanted.some((want) => want.seat === target && want.rank === rank),
  );
