import { defineGame, perSeat, shared } from 'cardtable/kit';

function endTurn(t, me) {
  const next = t.active.find((seat) => seat > me);
  if (next !== undefined) return void (t.turn = next);
  // Of those who bet, the one who bet least leaves the game.
  const [lowest] = t.active.toSorted((a, b) => t.scores[a] - t.scores[b]);
  t.vars.loser = lowest;
  t.eliminate(lowest);
  t.end();
}

/** Each seat bets, and scores its bet, or folds. */
export const raise = defineGame({
  id: 'raise',
  players: { min: 2, max: 4 },
  zones: { stock: shared('nobody'), hand: perSeat('owner') },
  vars: { loser: null },
  playOn: () => true,
  setup(t) {
    t.stock.deal(1, t.hand);
    t.turn = t.active[0];
  },
  moves: (move) => ({
    fold: move
      .rule(
        ['Only {count} are in, so you must bet.', (t) => ({ count: t.active.length })],
        (t) => t.active.length > 2,
      )
      .do((t, me) => {
        t.sitOut(me);
        endTurn(t, me);
      }),
    bet: move.number('chips', { min: 1, max: 1_000_000_000 }).do((t, me, { chips }) => {
      t.score(me, chips, ['bets {chips}', { chips }]);
      endTurn(t, me);
    }),
  }),
});
