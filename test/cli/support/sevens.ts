// A game that is not in the catalogue, as an author would write it. The tests make their mistakes in its text.
import type { Card } from 'cardtable';
import { defineGame, perSeat, shared } from 'cardtable/kit';

const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'];
const heightOf = (card: Card): number => RANKS.indexOf(card.rank ?? '');

const fits = (card: Card, laid: readonly Card[]): boolean =>
  card.rank === '7' ||
  laid.some((next) => next.suit === card.suit && Math.abs(heightOf(next) - heightOf(card)) === 1);

export const sevens = defineGame({
  id: 'sevens',
  players: { min: 2, max: 4 },
  zones: { stock: shared('nobody'), table: shared('all', 'row'), hand: perSeat('owner') },
  vars: { passes: 0 },
  setup(t) {
    t.stock.deal(26, t.hand);
  },
  moves: (move) => ({
    lay: move
      .card('card', (t, me) => t.hand(me))
      .rule('Lay a seven, or the next card of a suit.', (t, _, { card }) =>
        fits(card, t.table.cards),
      )
      .do((t, me, { card }) => {
        t.hand(me).move(card, t.table);
        if (t.hand(me).size === 0) t.end(t.seats.map((seat) => (seat === me ? 1 : 0)));
        t.turn = t.next();
      }),
    pass: move
      .when((t, me) => !t.hand(me).cards.some((card) => fits(card, t.table.cards)))
      .do((t) => {
        t.vars.passes++;
        t.turn = t.next();
      }),
  }),
});
