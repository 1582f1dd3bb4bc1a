import { Deck, RANKS, SUITS, type Card, type Suit } from 'cardtable';
import { defineGame, perSeat, shared, type Table } from 'cardtable/kit';

const help = `Two pairs sit opposite each other, and play with the nines to aces. Each gets five cards,
and one is turned up. From the dealer's left, each may order its suit as trump; the dealer then takes it
and discards. If all pass, each may name another suit; if all pass again, the deal moves on. The maker
may go alone, and the partner sits out. The jack of trumps (right bower) is highest, then the other jack
of its colour (left bower), which is a trump in every way. The first player left of the dealer leads.
Follow suit if you can. The makers score 1 for three or four tricks and 2 for all five, or 4 if alone.
With fewer they are euchred, and the others score 2. Game is 10.`;

const zones = {
  kitty: shared('nobody'),
  upcard: shared('all'),
  hand: perSeat('owner'),
  trick: shared('all', 'row'),
  taken: perSeat('nobody'),
};
const vars = {
  dealer: 3,
  phase: 'order' as 'order' | 'name' | 'discard' | 'play',
  trump: null as Suit | null,
  maker: null as number | null,
  outSeat: null as number | null,
  tricks: [0, 0, 0, 0],
  turnedDown: null as Suit | null,
};
type Euchre = Table<typeof zones, typeof vars>;

const SAME_COLOR = { clubs: 'spades', spades: 'clubs', hearts: 'diamonds', diamonds: 'hearts' };
const after = (t: Euchre, seat: number) => t.next(seat, t.next(seat) === t.vars.outSeat ? 2 : 1);
const suitOf = (t: Euchre, { rank, suit }: Card) =>
  rank === 'J' && SAME_COLOR[suit] === t.vars.trump ? t.vars.trump : suit;
const follows = (t: Euchre, card: Card) => suitOf(t, card) === suitOf(t, t.trick.cards[0] ?? card);

function power(t: Euchre, card: Card) {
  if (suitOf(t, card) !== t.vars.trump) return follows(t, card) ? RANKS.indexOf(card.rank) : -1;
  if (card.rank === 'J') return card.suit === t.vars.trump ? 41 : 40;
  return 20 + RANKS.indexOf(card.rank);
}

function makeTrump(t: Euchre, maker: number, trump: Suit, alone: boolean) {
  Object.assign(t.vars, { phase: 'play', trump, maker, outSeat: alone ? t.next(maker, 2) : null });
  t.turn = after(t, t.vars.dealer);
}

function takeTrick(t: Euchre) {
  // The turn is back with the leader, and moves on once for each card before the best.
  const powers = t.trick.cards.map((card) => power(t, card));
  for (let i = powers.indexOf(Math.max(...powers)); i > 0; i--) t.turn = after(t, t.turn);
  t.vars.tricks = t.vars.tricks.map((count, seat) => count + Number(seat === t.turn));
  t.trick.moveAll(t.taken(t.turn));
  if (t.hand(t.turn).size > 0) return;
  const isMaker = (seat: number) => seat % 2 === t.vars.maker! % 2;
  const won = t.vars.tricks.reduce((sum, count, seat) => sum + (isMaker(seat) ? count : 0), 0);
  const points = won < 5 ? 1 : t.vars.outSeat === null ? 2 : 4;
  t.end(t.seats.map((seat) => (won < 3 ? (isMaker(seat) ? 0 : 2) : isMaker(seat) ? points : 0)));
}

export const euchre = defineGame({
  id: 'euchre',
  help,
  players: 4,
  teams: [
    [0, 2],
    [1, 3],
  ],
  deck: () => Deck.standard({ ranks: ['9', '10', 'J', 'Q', 'K', 'A'] }).cards,
  zones,
  vars,
  playOn: ({ totals }) => Math.max(...totals) < 10,
  setup(t) {
    t.kitty.deal(5, t.hand);
    t.kitty.draw(1, t.upcard);
    t.vars.dealer = t.next(3, t.round);
    t.turn = t.next(t.vars.dealer);
  },
  moves: (move) => ({
    pass: move
      .when((t) => t.vars.phase === 'order' || t.vars.phase === 'name')
      .do((t, me) => {
        t.turn = t.next();
        if (me !== t.vars.dealer) return;
        if (t.vars.phase === 'name') return t.end([0, 0, 0, 0]);
        t.vars.phase = 'name';
        t.vars.turnedDown = t.upcard.top!.suit;
        t.upcard.moveAll(t.kitty);
      }),
    order: move
      .when((t) => t.vars.phase === 'order')
      .choose('alone', [false, true])
      .do((t, me, { alone }) => {
        makeTrump(t, me, t.upcard.top!.suit, alone);
        if (t.vars.outSeat === t.vars.dealer) return t.upcard.moveAll(t.kitty);
        t.upcard.moveAll(t.hand(t.vars.dealer));
        t.vars.phase = 'discard';
        t.turn = t.vars.dealer;
      }),
    name: move
      .when((t) => t.vars.phase === 'name')
      .choose('suit', SUITS)
      .rule('That suit was turned down.', (t, _, { suit }) => suit !== t.vars.turnedDown)
      .choose('alone', [false, true])
      .do((t, me, { suit, alone }) => makeTrump(t, me, suit, alone)),
    discard: move
      .when((t) => t.vars.phase === 'discard')
      .card('card', (t, me) => t.hand(me))
      .do((t, me, { card }) => {
        t.hand(me).move(card, t.kitty);
        t.vars.phase = 'play';
        t.turn = after(t, me);
      }),
    play: move
      .when((t) => t.vars.phase === 'play')
      .card('card', (t, me) => t.hand(me))
      .rule('Follow suit.', (t, me, { card }) => {
        return follows(t, card) || !t.hand(me).cards.some((held) => follows(t, held));
      })
      .do((t, me, { card }) => {
        t.hand(me).move(card, t.trick);
        if (!follows(t, card)) t.hand(me).lacks((held) => follows(t, held));
        t.turn = after(t, me);
        if (t.trick.size === (t.vars.outSeat === null ? 4 : 3)) takeTrick(t);
      }),
  }),
});
