import { CardGameError } from 'cardtable';
import { defineGame, perSeat, shared, type Table } from 'cardtable/kit';

const help = `Everyone has the same purse of coins, from 1 up. A lot is turned up, and everyone bids one
coin in secret. Equal bids cancel each other. Of the others, the highest takes the lots if they are
worth something, and the lowest if they are a debt. If all cancel, the lots stay for the next bid. When
the coins are spent, the most valuable lots win.`;

interface Piece {
  code: string;
  kind: 'coin' | 'lot';
  value: number;
}

const zones = {
  box: shared('nobody'),
  lots: shared('all', 'row'),
  purse: perSeat('owner'),
  bid: perSeat('all'),
  spent: shared('all', 'stack'),
  won: perSeat('all', 'row'),
};
type Auction = Table<typeof zones, object, { lots: number }, Piece>;

const piece = (kind: Piece['kind'], value: number): Piece => ({
  code: `${kind}:${value}`,
  kind,
  value,
});
const upTo = (count: number) => Array.from({ length: count }, (_, index) => index + 1);
const worth = (pieces: Iterable<Piece>) => [...pieces].reduce((sum, { value }) => sum + value, 0);

function openBidding(t: Auction) {
  if (t.box.size === 0) return t.end(t.seats.map((seat) => worth(t.won(seat))));
  t.box.draw(1, t.lots);
  t.waitFor(t.seats);
}

function settle(t: Auction) {
  const bids = t.seats.map((seat) => worth(t.bid(seat)));
  const standing = bids.filter((bid) => bids.indexOf(bid) === bids.lastIndexOf(bid));
  const taker = bids.indexOf(worth(t.lots) >= 0 ? Math.max(...standing) : Math.min(...standing));
  if (taker >= 0) t.lots.moveAll(t.won(taker));
  else t.say('All bids cancel.');
  for (const seat of t.seats) t.bid(seat).moveAll(t.spent);
  openBidding(t);
}

export const auction = defineGame({
  id: 'auction',
  help,
  players: { min: 2, max: 5 },
  options: {
    defaults: { lots: 12 },
    presets: { short: { lots: 6 } },
    fit(options) {
      if (Number.isInteger(options.lots) && options.lots >= 1 && options.lots <= 30) return options;
      throw new CardGameError('invalid-options', 'options.lots must be from 1 to 30.');
    },
  },
  // Every third lot is a debt.
  deck: ({ players, options }) =>
    upTo(options.lots).flatMap((n) => [
      piece('lot', n % 3 === 0 ? -n : n),
      ...upTo(players).map(() => piece('coin', n)),
    ]),
  zones,
  setup(t) {
    const coins = upTo(t.options.lots).map((n) => piece('coin', n));
    for (const seat of t.seats) t.box.move(coins, t.purse(seat), 'shown');
    t.box.shuffle();
    openBidding(t);
  },
  moves: (move) => ({
    bid: move
      .sealed()
      .card('coin', (t, me) => t.purse(me))
      .do((t, me, { coin }) => {
        t.purse(me).move(coin, t.bid(me));
        if (t.waiting.length === 0) settle(t);
      }),
  }),
});
