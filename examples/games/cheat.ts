import { RANKS, type Rank } from 'cardtable';
import { defineGame, perSeat, shared, type Table } from 'cardtable/kit';

const help = `Lay one to four cards face down, and claim that they are of the rank that is due: aces,
then twos, and so on. Anyone may challenge. A liar then takes the pile, and otherwise the challenger
does. The first to be rid of all their cards wins.`;

const zones = {
  stock: shared('nobody'),
  hand: perSeat('owner'),
  claim: shared('nobody', 'row'),
  pile: shared('nobody'),
};
const vars = { rank: 'A' as Rank };

function nextTurn(t: Table<typeof zones, typeof vars>) {
  t.claim.moveAll(t.pile);
  if (t.hand(t.turn).size === 0) return t.end(t.seats.map((seat) => t.hand(seat).size));
  t.vars.rank = RANKS[(RANKS.indexOf(t.vars.rank) + 1) % 13]!;
  t.turn = t.next();
}

export const cheat = defineGame({
  id: 'cheat',
  help,
  players: { min: 3, max: 6 },
  zones,
  vars,
  best: 'lowest',
  setup: (t) => t.stock.deal(52, t.hand),
  moves: (move) => ({
    claim: move
      .when((t) => t.claim.size === 0)
      .cards('cards', [1, 4], (t, me) => t.hand(me))
      .do((t, me, { cards }) => {
        t.hand(me).move(cards, t.claim);
        t.say(`declares ${cards.length} × ${t.vars.rank}`, me);
        t.waitFor(t.others(me));
      }),
    believe: move.when((t) => t.claim.size > 0).do((t) => t.waiting.length === 0 && nextTurn(t)),
    challenge: move
      .when((t) => t.claim.size > 0)
      .do((t, me) => {
        const lied = t.claim.cards.some((card) => card.rank !== t.vars.rank);
        t.claim.moveAll(t.pile, 'shown');
        t.pile.moveAll(t.hand(lied ? t.turn : me));
        t.waitFor([]);
        nextTurn(t);
      }),
  }),
  quickMove(t, me) {
    const due = t.hand(me).filter((card) => card.rank === t.vars.rank);
    if (t.claim.size > 0) {
      const mustDoubt = due.length + t.claim.size > 4 || t.hand(t.turn).size === 0;
      return { type: mustDoubt ? 'challenge' : 'believe' };
    }
    const cards = due.length > 0 ? due : t.hand(me).cards.slice(0, 1);
    return { type: 'claim', cards: cards.map((card) => card.code) };
  },
});
