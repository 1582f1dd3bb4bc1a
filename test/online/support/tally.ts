import { defineRules } from 'cardtable';

/** A hand-written game of one move, whose own fields look just like the kit's. A lie changes what it shows in them. */
export const tally = ({ memory = 'true', vars = { count: 1 }, out = [0] } = {}) =>
  defineRules({
    id: 'tally',
    players: { min: 1, max: 1 },
    setup: () => ({ count: 0 }),
    turn: () => 0,
    legalMoves: () => ['count'],
    apply(state, seat, move, { emit }) {
      state.count++;
      emit({ type: 'round', round: 0, scores: [1], totals: [1], zones: {}, vars, out });
    },
    result: ({ count }) => (count ? { reason: 'finished', scores: [1], ranking: [[0]] } : null),
    view: ({ count }) => ({ zones: {}, vars: { count }, memory }),
  });
