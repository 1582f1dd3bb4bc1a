import type { Card, Seat } from 'cardtable';
import { defineGame, perSeat, severalPerSeat, shared, type Table } from 'cardtable/kit';

const help = `You have four cards face down, and look at two of them, once. On your turn, take the top
card of the stock or of the discards and swap it for one of your four, which is discarded; a card from
the stock may be discarded instead. Or knock, and everyone else has one more turn. A hole also ends when
the stock is gone. An ace counts 1, a jack or queen 10, and a king 0. The lowest total after nine holes
wins.`;

const zones = {
  stock: shared('nobody'),
  discards: shared('all', 'stack'),
  grid: severalPerSeat(4, 'nobody'),
  drawn: perSeat('owner'),
};
const vars = { knocker: null as Seat | null };
type Golf = Table<typeof zones, typeof vars>;

const pointsOf = ({ rank }: Card) => (rank === 'A' ? 1 : rank === 'K' ? 0 : Number(rank) || 10);
const gridOf = (t: Golf, seat: Seat) => [0, 1, 2, 3].map((slot) => t.grid(seat, slot));
const cardsOf = (t: Golf, seat: Seat) => gridOf(t, seat).flatMap((zone) => zone.cards);

function endTurn(t: Golf) {
  t.turn = t.next();
  if (t.turn !== t.vars.knocker && t.stock.size > 0) return;
  for (const zone of t.seats.flatMap((seat) => gridOf(t, seat))) zone.turnUp(zone);
  t.end(t.seats.map((seat) => cardsOf(t, seat).reduce((sum, card) => sum + pointsOf(card), 0)));
}

export const golf = defineGame({
  id: 'golf',
  help,
  players: { min: 2, max: 6 },
  zones,
  vars,
  best: 'lowest',
  playOn: ({ rounds }) => rounds < 9,
  setup(t) {
    for (const slot of [0, 1, 2, 3]) t.stock.deal(1, (seat) => t.grid(seat, slot));
    t.stock.draw(1, t.discards);
    t.turn = t.round % t.players;
    t.waitFor(t.seats);
  },
  moves: (move) => {
    const toStart = move.when((t, me) => t.waiting.length === 0 && t.drawn(me).size === 0);
    const afterDraw = move.when((t, me) => t.drawn(me).size > 0);
    return {
      lookAt: move
        .when((t) => t.waiting.length > 0)
        .zone('first', gridOf)
        .zone('second', (t, me, { first }) => gridOf(t, me).filter((zone) => zone !== first))
        .do((_, me, { first, second }) => {
          for (const zone of [first, second]) zone.show(zone, [me]);
        }),
      draw: toStart.do((t, me) => t.stock.draw(1, t.drawn(me))),
      takeDiscard: toStart.zone('place', gridOf).do((t, me, { place }) => {
        t.discards.draw(1, t.drawn(me));
        t.drawn(me).swap(place);
        t.drawn(me).moveAll(t.discards);
        endTurn(t);
      }),
      knock: toStart
        .when((t) => t.vars.knocker === null)
        .do((t, me) => {
          t.vars.knocker = me;
          endTurn(t);
        }),
      swap: afterDraw.zone('place', gridOf).do((t, me, { place }) => {
        t.drawn(me).swap(place);
        t.drawn(me).moveAll(t.discards);
        endTurn(t);
      }),
      discard: afterDraw.do((t, me) => {
        t.drawn(me).moveAll(t.discards);
        endTurn(t);
      }),
    };
  },
});
