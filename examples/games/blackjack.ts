import { Deck, type Card, type Seat } from 'cardtable';
import { defineGame, perSeat, shared, type Table } from 'cardtable/kit';

const help = `You play against a dealer who has no seat. Bet, and get two cards. A court card counts 10,
and an ace 1 or 11. Hit until you stand, reach 21 or go over; or on your first two cards, double the bet
for exactly one more. The dealer then draws to 17. The higher hand wins the bet, and 21 with two cards
wins three for two. Four packs last until fewer than 52 cards are left, and after ten rounds the most
chips win. Alone, you win if you are ahead.`;

const zones = {
  shoe: shared('nobody'),
  used: shared('nobody'),
  dealer: shared('nobody', 'row'),
  hand: perSeat('all', 'row'),
};
const vars = { bets: [] as number[] };
type Blackjack = Table<typeof zones, typeof vars>;

function total({ cards }: { cards: Card[] }) {
  const low = cards.reduce((sum, { rank }) => sum + (rank === 'A' ? 1 : Number(rank) || 10), 0);
  return low <= 11 && cards.some(({ rank }) => rank === 'A') ? low + 10 : low;
}
const isBlackjack = (hand: { cards: Card[] }) => hand.cards.length === 2 && total(hand) === 21;

/** What a seat wins for each chip that it bet. */
function payout(t: Blackjack, seat: Seat) {
  const hand = t.hand(seat);
  if (isBlackjack(hand)) return isBlackjack(t.dealer) ? 0 : 1.5;
  if (total(hand) > 21 || isBlackjack(t.dealer)) return -1;
  return total(t.dealer) > 21 ? 1 : Math.sign(total(hand) - total(t.dealer));
}

/** Gives the turn to the first seat from `first` on that can still play; or else the dealer plays. */
function playFrom(t: Blackjack, first: Seat) {
  const next = t.seats.find((seat) => seat >= first && total(t.hand(seat)) < 21);
  if (next !== undefined) return (t.turn = next);
  t.dealer.turnUp(t.dealer);
  while (total(t.dealer) < 17 && t.shoe.size > 0) t.shoe.draw(1, t.dealer, 'face-up');
  const won = t.seats.map((seat) => t.vars.bets[seat]! * payout(t, seat));
  const lostAlone = t.players === 1 && t.totals[0]! + won[0]! <= 0;
  t.end(won, lostAlone ? [] : undefined);
}

export const blackjack = defineGame({
  id: 'blackjack',
  help,
  players: { min: 1, max: 5 },
  deck: () => Deck.standard({ packs: 4 }),
  zones,
  vars,
  keep: { cards: true },
  playOn: ({ rounds }) => rounds < 10,
  setup(t) {
    for (const zone of [t.dealer, ...t.seats.map(t.hand)]) zone.moveAll(t.used);
    if (t.shoe.size < 52) {
      t.used.moveAll(t.shoe);
      t.shoe.shuffle();
    }
    t.vars.bets = t.seats.map(() => 0);
    t.waitFor(t.seats);
  },
  moves: (move) => {
    const inPlay = move.when((t) => t.waiting.length === 0);
    return {
      bet: move
        .when((t) => t.waiting.length > 0)
        .choose('chips', [2, 10, 50])
        .do((t, me, { chips }) => {
          t.vars.bets[me] = chips;
          if (t.waiting.length > 0) return;
          t.shoe.deal(2, t.hand);
          t.shoe.draw(1, t.dealer, 'face-up');
          t.shoe.draw(1, t.dealer);
          playFrom(t, 0);
        }),
      hit: inPlay.do((t, me) => {
        t.shoe.draw(1, t.hand(me));
        playFrom(t, me);
      }),
      stand: inPlay.do((t, me) => playFrom(t, me + 1)),
      double: inPlay
        .when((t, me) => t.hand(me).size === 2)
        .do((t, me) => {
          t.vars.bets[me]! *= 2;
          t.shoe.draw(1, t.hand(me));
          playFrom(t, me + 1);
        }),
    };
  },
  quickMove(t, me) {
    if (t.waiting.length > 0) return { type: 'bet', chips: 2 };
    const standsAt = total({ cards: t.dealer.faceUp }) < 7 ? 12 : 17;
    return { type: total(t.hand(me)) < standsAt ? 'hit' : 'stand' };
  },
});
