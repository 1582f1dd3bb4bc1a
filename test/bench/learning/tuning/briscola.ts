// Briscola for two, with forty cards. Each holds three, and one is turned up for trumps, to be drawn
// last. Any card may be played to a trick. The higher trump takes it, or else the higher card of the
// suit led, in the order A 3 K Q J 7 6 5 4 2. Both then draw, the winner first, and the winner leads.
// An ace counts 11, a three 10, a king 4, a queen 3 and a jack 2. The most of the 120 points wins.
import { Card, Deck, trickWinner, type Rank, type Suit } from 'cardtable';
import { defineGame, perSeat, shared, type Table } from 'cardtable/kit';
import { best, cardsOf, sum } from '../common.js';
import type { PlayerOf } from '../proving-game.js';

const LOW_TO_HIGH: readonly Rank[] = ['2', '4', '5', '6', '7', 'J', 'Q', 'K', '3', 'A'];
const POINTS: Partial<Record<Rank, number>> = { A: 11, 3: 10, K: 4, Q: 3, J: 2 };

const zones = {
  stock: shared('nobody'),
  upcard: shared('all'),
  hand: perSeat('owner'),
  trick: shared('all', 'row'),
  taken: perSeat('nobody'),
};
const vars = { trump: null as Suit | null };
type Briscola = Table<typeof zones, typeof vars>;

const pointsOf = ({ rank }: Card): number => POINTS[rank] ?? 0;

function takeTrick(t: Briscola): void {
  // The turn is back with the leader.
  const winner = (t.turn + trickWinner(t.trick.cards, t.vars.trump, LOW_TO_HIGH)) % t.players;
  t.score(winner, sum(t.trick.cards.map(pointsOf)), 'a trick');
  t.trick.moveAll(t.taken(winner));
  for (const seat of [winner, t.next(winner)]) {
    (t.stock.size > 0 ? t.stock : t.upcard).draw(1, t.hand(seat));
  }
  t.turn = winner;
  if (t.hand(winner).size === 0) t.end();
}

export const briscola = defineGame({
  id: 'briscola',
  players: 2,
  deck: () => Deck.standard({ ranks: LOW_TO_HIGH }).cards,
  zones,
  vars,
  setup(t) {
    t.stock.deal(3, t.hand);
    t.stock.draw(1, t.upcard);
    t.vars.trump = t.upcard.top!.suit;
  },
  moves: (move) => ({
    play: move
      .card('card', (t, me) => t.hand(me))
      .do((t, me, { card }) => {
        t.hand(me).move(card, t.trick);
        t.turn = t.next();
        if (t.trick.size === t.players) takeTrick(t);
      }),
  }),
});

/** Leads its cheapest card, wins in suit with its richest, and spends a trump only on a trick with points. */
export const briscolaPlayer: PlayerOf<typeof briscola> = ({ view, legalMoves, random }) => {
  const { trump } = view.vars;
  const [led] = cardsOf(view.zones.trick);
  const worthKeeping = ({ rank, suit }: Card): number => {
    const height = LOW_TO_HIGH.indexOf(rank);
    return suit === trump ? 5 + height / 2 : height / 10;
  };
  return best(legalMoves, random, (move) => {
    const card = Card.of(move.card);
    if (!led) return -pointsOf(card) - worthKeeping(card);
    const wins = trickWinner([led, card], trump, LOW_TO_HIGH) === 1;
    // A trump's own points are likely to come home later anyway.
    const banked = card.suit === trump ? 0 : pointsOf(card);
    const gain = wins ? pointsOf(led) + banked : -pointsOf(led) - pointsOf(card);
    return gain - worthKeeping(card);
  });
};
