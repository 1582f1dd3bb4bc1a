// House Sale, for three, after the first half of For Sale. There are houses worth 1 to 24, of which
// six stay unseen, and each player has 18 coins. Three houses are turned up at a time. In a turn, bid
// more than anyone has, or pass: take the cheapest house left and pay half your bid, rounded up. The
// last bidder pays in full for the best house, and opens the next sale. After six sales, the most in
// houses and coins wins.
import { defineGame, perSeat, shared, type Table } from 'cardtable/kit';
import { best, range, sum } from '../common.js';
import type { PlayerOf } from '../proving-game.js';

interface House {
  code: string;
  worth: number;
}

const SALES = 6;
const COINS = 18;

const zones = {
  stock: shared('nobody'),
  market: shared('all', 'row'),
  owned: perSeat('all', 'row'),
};
const vars = { coins: [COINS, COINS, COINS], bids: [0, 0, 0], bidding: [true, true, true] };
type HouseSale = Table<typeof zones, typeof vars, object, House>;

function openSale(t: HouseSale): void {
  t.stock.draw(t.players, t.market);
  t.vars.bidding = t.seats.map(() => true);
}

function buyCheapest(t: HouseSale, seat: number, price: number): void {
  const [cheapest] = t.market.cards.toSorted((a, b) => a.worth - b.worth);
  t.market.move(cheapest!, t.owned(seat));
  t.vars.coins[seat]! -= price;
  t.vars.bids[seat] = 0;
  t.vars.bidding[seat] = false;
}

function passTurn(t: HouseSale): void {
  do t.turn = t.next();
  while (!t.vars.bidding[t.turn]);
}

const wealthOf = (t: HouseSale, seat: number): number =>
  t.vars.coins[seat]! + sum(t.owned(seat).cards.map(({ worth }) => worth));

export const houseSale = defineGame({
  id: 'house-sale',
  players: 3,
  deck: () => range(1, 24).map((worth): House => ({ code: String(worth), worth })),
  zones,
  vars,
  setup: openSale,
  moves: (move) => ({
    bid: move
      .number('coins', (t, me) => ({ min: Math.max(...t.vars.bids) + 1, max: t.vars.coins[me]! }))
      .do((t, me, { coins }) => {
        t.vars.bids[me] = coins;
        passTurn(t);
      }),
    pass: move.do((t, me) => {
      buyCheapest(t, me, Math.ceil(t.vars.bids[me]! / 2));
      passTurn(t);
      if (t.market.size > 1) return;
      buyCheapest(t, t.turn, t.vars.bids[t.turn]!);
      if (t.owned(me).size < SALES) openSale(t);
      else t.end(t.seats.map((seat) => wealthOf(t, seat)));
    }),
  }),
});

/** Raises by one while the houses differ by enough to be worth it, and saves coins for the sales to come. */
export const houseSalePlayer: PlayerOf<typeof houseSale> = ({ seat, view, legalMoves, random }) => {
  const worths = view.zones.market.map(Number);
  const spread = Math.max(...worths) - Math.min(...worths);
  const salesLeft = SALES - view.zones.owned[seat]!.length;
  const owedAnyway = Math.ceil(view.vars.bids[seat]! / 2);
  const budget = (2 * view.vars.coins[seat]!) / salesLeft;
  // Coins that are kept to the end count too, so half the spread is enough to pay.
  const limit = Math.min(spread / 2, budget) + owedAnyway;
  return best(legalMoves, random, (move) => {
    if (move.type === 'pass') return 0;
    return move.coins <= limit ? 1 / move.coins : -1;
  });
};
