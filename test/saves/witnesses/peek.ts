// The kit game of the stored witnesses. It stands for a user's game of 0.2.0, so it must never change.
import { defineGame, perSeat, shared } from 'cardtable/kit';

function endTurn(t, me) {
  t.turn = t.next();
  if (me < t.players - 1) return;
  for (const seat of t.seats) t.hole(seat).turnUp(t.hole(seat));
  t.end(t.seats.map((seat) => t.hole(seat).top.index));
}

/** Each seat has one look at its card, which only its memory then has, and keeps it or takes another. */
export const peek = defineGame({
  id: 'peek',
  players: 2,
  zones: { stock: shared('nobody'), hole: perSeat('nobody'), spent: shared('all') },
  vars: { changes: 0 },
  playOn: ({ rounds }) => rounds < 3,
  setup(t) {
    t.stock.deal(1, t.hole);
    for (const seat of t.seats) t.hole(seat).show(t.hole(seat), [seat]);
  },
  moves: (move) => ({
    keep: move.do(endTurn),
    change: move.do((t, me) => {
      t.hole(me).moveAll(t.spent);
      t.stock.draw(1, t.hole(me));
      t.vars.changes++;
      t.say('takes another card', me);
      endTurn(t, me);
    }),
  }),
});
