// No Repeats, for three, after Flip 7. The pack has one 1, two 2s, and so on to twelve 12s. In a turn, turn up a
// card for your row, or stop and score its sum. A number that you already have ends your round with nothing.
// Seven different numbers get 15 more, and end the round for all. After five rounds, the most points wins.
import { defineGame, perSeat, shared, type Table } from 'cardtable/kit';
import { range, sum, type Numbered } from '../common.js';
import type { PlayerOf } from '../proving-game.js';

const ROUNDS = 5;
const FULL_ROW = 7;
const BONUS = 15;

const zones = {
  stock: shared('nobody'),
  row: perSeat('all', 'row'),
  lost: shared('all'),
};
type NoRepeats = Table<typeof zones, object, object, Numbered>;

function pointsOf(t: NoRepeats, seat: number): number {
  const row = t.row(seat);
  return sum(row.cards.map(({ number }) => number)) + (row.size === FULL_ROW ? BONUS : 0);
}

const endRound = (t: NoRepeats): void => t.end(t.seats.map((seat) => pointsOf(t, seat)));

function leave(t: NoRepeats, me: number): void {
  if (t.active.length === 1) return endRound(t);
  t.turn = t.next();
  t.sitOut(me);
}

export const noRepeats = defineGame({
  id: 'no-repeats',
  players: 3,
  deck: () =>
    range(1, 12).flatMap((number) =>
      range(1, number).map((): Numbered => ({ code: String(number), number })),
    ),
  zones,
  playOn: ({ rounds }) => rounds < ROUNDS,
  setup(t) {
    t.stock.deal(1, t.row);
    t.turn = t.round % t.players;
  },
  moves: (move) => ({
    stop: move.do(leave),
    turnUp: move.do((t, me) => {
      const isRepeat = t.row(me).has(t.stock.top!.code);
      t.stock.draw(1, t.row(me));
      if (isRepeat) {
        t.row(me).moveAll(t.lost);
        leave(t, me);
      } else if (t.row(me).size === FULL_ROW) endRound(t);
      else t.turn = t.next();
    }),
  }),
});

const ENOUGH = 25;

/** Stops at 25 points, unless one more card would fill its row. */
export const noRepeatsPlayer: PlayerOf<typeof noRepeats> = ({ seat, view }) => {
  const row = view.zones.row[seat]!.map(Number);
  return { type: sum(row) < ENOUGH || row.length === FULL_ROW - 1 ? 'turnUp' : 'stop' };
};
