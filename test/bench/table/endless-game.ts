import { Deck } from 'cardtable';
import { defineGame, several, shared } from 'cardtable/kit';

const COLUMNS = [...Array(13).keys()];

/** 104 cards face up in columns. Each move takes the top card of one to the next, for ever. */
export const endless = defineGame({
  id: 'endless',
  players: 1,
  deck: () => [...Deck.standard(), ...Deck.standard()],
  zones: { stock: shared('nobody'), column: several(13, 'all', 'column') },
  vars: { next: 0 },
  setup(t) {
    for (const slot of COLUMNS) t.stock.draw(8, t.column(slot));
  },
  moves: (move) => ({
    shift: move.do((t) => {
      const from = t.column(t.vars.next);
      t.vars.next = (t.vars.next + 1) % 13;
      from.draw(1, t.column(t.vars.next));
    }),
  }),
});
