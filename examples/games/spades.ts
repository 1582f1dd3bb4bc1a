import { trickWinner, type Card, type Seat } from 'cardtable';
import { defineGame, perSeat, shared, type Table } from 'cardtable/kit';

const help = `Two pairs sit opposite each other. Each player bids a number of tricks. Follow suit if you
can; spades are trumps, and may not be led until one has been played. A pair that takes its two bids
scores 10 for each trick bid and 1 for each trick over, and otherwise loses 10 for each trick bid. Every
tenth overtrick costs 100. A bid of 0 wins 100 if that player takes no trick, and otherwise loses 100.
The game ends when a pair has 500 or is down to −200, or after twelve deals.`;

const zones = {
  stock: shared('nobody'),
  hand: perSeat('owner'),
  trick: shared('all', 'row'),
  taken: perSeat('nobody'),
};
const bids: (number | null)[] = [null, null, null, null];
const vars = { bids, tricks: [0, 0, 0, 0], broken: false, bags: [0, 0] };
type Spades = Table<typeof zones, typeof vars>;

const isSpade = (card: Card) => card.suit === 'spades';
const suitLed = (t: Spades) => t.trick.cards[0]?.suit;
const tricksOf = (t: Spades, seat: Seat) => t.taken(seat).size / 4;

function scorePair(t: Spades, pair: number) {
  const seats = [pair, pair + 2];
  const bid = seats.reduce((sum, seat) => sum + t.vars.bids[seat]!, 0);
  const over = seats.reduce((sum, seat) => sum + tricksOf(t, seat), 0) - bid;
  const nils = seats.filter((seat) => t.vars.bids[seat] === 0);
  const forNils = nils.reduce((sum, seat) => sum + (tricksOf(t, seat) === 0 ? 100 : -100), 0);
  if (over < 0) return forNils - 10 * bid;
  const bags = t.vars.bags[pair]! + over;
  t.vars.bags[pair] = bags % 10;
  return forNils + 10 * bid + over - 100 * Math.floor(bags / 10);
}

function takeTrick(t: Spades) {
  t.turn = t.next(t.turn, trickWinner(t.trick, 'spades'));
  t.trick.moveAll(t.taken(t.turn));
  t.vars.tricks[t.turn] = tricksOf(t, t.turn);
  if (t.hand(t.turn).size > 0) return;
  const scores = [scorePair(t, 0), scorePair(t, 1)];
  t.end([...scores, ...scores]);
}

export const spades = defineGame({
  id: 'spades',
  help,
  players: 4,
  teams: [
    [0, 2],
    [1, 3],
  ],
  zones,
  vars,
  keep: { vars: ['bags'] },
  playOn: ({ totals, rounds }) =>
    totals.every((total) => total > -200 && total < 500) && rounds < 12,
  setup(t) {
    t.stock.deal(13, t.hand);
    t.turn = t.round % 4;
  },
  moves: (move) => ({
    bid: move
      .when((t) => t.vars.bids.includes(null))
      .choose('tricks', [...Array(14).keys()])
      .do((t, me, { tricks }) => {
        t.vars.bids[me] = tricks;
        t.turn = t.next();
      }),
    play: move
      .when((t) => !t.vars.bids.includes(null))
      .card('card', (t, me) => t.hand(me))
      .rule('Follow suit.', (t, me, { card }) => {
        return card.suit === suitLed(t) || !t.hand(me).cards.some((c) => c.suit === suitLed(t));
      })
      .rule('Spades are not broken.', (t, me, { card }) => {
        if (t.trick.size > 0 || t.vars.broken) return true;
        return !isSpade(card) || t.hand(me).cards.every(isSpade);
      })
      .do((t, me, { card }) => {
        t.hand(me).move(card, t.trick);
        if (card.suit !== suitLed(t)) t.hand(me).lacks((c) => c.suit === suitLed(t));
        t.vars.broken ||= isSpade(card);
        t.turn = t.next();
        if (t.trick.size === 4) takeTrick(t);
      }),
  }),
  quickMove(t, me) {
    if (!t.vars.bids.includes(null)) return undefined;
    const likely = t.hand(me).filter((card) => card.rank === 'A' || card.rank === 'K');
    const longSpades = Math.max(0, t.hand(me).filter(isSpade).length - 3);
    return { type: 'bid', tricks: Math.min(13, Math.max(1, likely.length + longSpades)) };
  },
});
