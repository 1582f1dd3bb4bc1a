import { RANKS, type Seat } from 'cardtable';
import { defineGame, perSeat, shared, type Table } from 'cardtable/kit';

const help = `Ask another player for a rank that you hold. If they have any, you get them all and ask
again; if not, you draw a card and the turn passes. Four of a rank are a book, and most books win.`;

const zones = { stock: shared('nobody'), hand: perSeat('owner'), books: perSeat('all') };

/** Lays down the seat's books, and draws a card if that leaves it none. */
function tidy(t: Table<typeof zones>, seat: Seat) {
  for (const rank of RANKS) {
    const cards = t.hand(seat).filter((card) => card.rank === rank);
    if (cards.length === 4) t.hand(seat).move(cards, t.books(seat));
  }
  if (t.hand(seat).size === 0) t.stock.draw(1, t.hand(seat));
}

export const goFish = defineGame({
  id: 'go-fish',
  help,
  players: { min: 2, max: 6 },
  zones,
  setup(t) {
    t.stock.deal(t.players <= 3 ? 7 : 5, t.hand);
    for (const seat of t.seats) tidy(t, seat);
  },
  moves: (move) => ({
    ask: move
      .seat('target', (t, me) => t.others(me).filter((seat) => t.hand(seat).size > 0))
      .choose('rank', (t, me) => t.hand(me).cards.map((card) => card.rank))
      .do((t, me, { target, rank }) => {
        t.hand(me).holds((card) => card.rank === rank);
        const caught = t.hand(target).filter((card) => card.rank === rank);
        t.hand(target).move(caught, t.hand(me), 'shown');
        t.hand(target).lacks((card) => card.rank === rank);
        if (caught.length === 0) t.stock.draw(1, t.hand(me));
        for (const seat of [me, target]) tidy(t, seat);
        const next = t.others(me).find((seat) => t.hand(seat).size > 0);
        if (next === undefined) t.end(t.seats.map((seat) => t.books(seat).size / 4));
        else if (caught.length === 0 || t.hand(me).size === 0) t.turn = next;
      }),
  }),
});
