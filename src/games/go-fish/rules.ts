// Go Fish, for two to six. Ask another seat for a rank that you hold. If it has any you get them and ask again, and if not
// you draw. Four of a rank are a book, and the most books win.
import { RANKS, type Card, type Rank, type Seat } from '../../index.js';
import { defineGame, perSeat, shared, type Table } from '../../kit/index.js';
import { nameOfRank } from '../common/rank-names.js';
import { options, type GoFishOptions } from './options.js';
import { optionsOf } from './version-1.js';

const zones = { stock: shared('nobody'), hand: perSeat('owner'), books: perSeat('all') };
const vars = {
  /** Each seat's last ask, and how many cards were handed over. */
  lastAsks: {} as Record<Seat, { target: Seat; rank: Rank; got: number }>,
  /** The ranks that each seat has asked for, and has not handed over or laid down since. */
  wanted: {} as Record<Seat, Rank[]>,
  /** The ranks that each seat has been asked for, with the latest last. */
  askedOf: {} as Record<Seat, Rank[]>,
};
export type GoFish = Table<typeof zones, typeof vars, GoFishOptions>;

export const bookSize = (t: GoFish): number => (optionsOf(t).pairs ? 2 : 4);
export const booksOf = (t: GoFish, seat: Seat): number => t.books(seat).size / bookSize(t);

const hasCards = (t: GoFish, seat: Seat): boolean => t.hand(seat).size > 0;

const except = (rank: Rank, ranks: Rank[] = []): Rank[] => ranks.filter((other) => other !== rank);

/** Lays down the seat's books, and refills its hand if that leaves it empty. */
function settle(t: GoFish, seat: Seat): void {
  const size = bookSize(t);
  for (const rank of RANKS) {
    const alike = t.hand(seat).filter((card) => card.rank === rank);
    while (alike.length >= size) {
      t.hand(seat).move(alike.splice(0, size), t.books(seat));
      t.say(['lays down a book of {ranks}', { ranks: nameOfRank(rank) }], seat);
      t.vars.wanted[seat] = except(rank, t.vars.wanted[seat]);
    }
  }
  if (hasCards(t, seat) || t.stock.size === 0) return;
  const n = Math.min(optionsOf(t).refill, t.stock.size);
  t.say(['refills an empty hand with {n, plural, one {a card} other {# cards}}', { n }], seat);
  t.stock.draw(n, t.hand(seat));
  settle(t, seat);
}

/** Gives whether the ask was a hit. */
function ask(t: GoFish, me: Seat, target: Seat, rank: Rank): boolean {
  const isAsked = (card: Card): boolean => card.rank === rank;
  const caught = t.hand(target).filter(isAsked);
  const n = caught.length;
  const asked = { target: { seat: target }, ranks: nameOfRank(rank) };
  t.say([n > 0 ? 'asks {target} for {ranks}' : 'asks {target} for {ranks}. Go fish!', asked], me);
  remember(t, me, target, rank, n);

  t.hand(me).holds(isAsked);
  if (n > 0) {
    const handed = 'hands over {n, plural, one {one} =2 {two} other {three}} {ranks}';
    t.say([handed, { n, ranks: nameOfRank(rank, n) }], target);
    t.hand(target).move(caught, t.hand(me), 'shown');
  }
  t.hand(target).lacks(isAsked);
  return n > 0 || fish(t, me, rank);
}

/** Keeps what everyone has heard, for the table and the quick move. */
function remember(t: GoFish, me: Seat, target: Seat, rank: Rank, got: number): void {
  const { lastAsks, wanted, askedOf } = t.vars;
  lastAsks[me] = { target, rank, got };
  wanted[me] = [...except(rank, wanted[me]), rank];
  wanted[target] = except(rank, wanted[target]);
  askedOf[target] = [...except(rank, askedOf[target]), rank];
}

/** Gives whether the draw was lucky. */
function fish(t: GoFish, me: Seat, rank: Rank): boolean {
  const card = t.stock.top;
  const isLucky = optionsOf(t).luckyDraw && card?.rank === rank;
  t.stock.draw(1, t.hand(me), isLucky ? 'shown' : undefined);
  if (isLucky) t.say(['makes a lucky draw: {card}', { card }], me);
  return isLucky;
}

function nextToAsk(t: GoFish, me: Seat, target: Seat, isHit: boolean): Seat {
  const first = isHit ? [me] : optionsOf(t).askedGoesNext ? [target] : [];
  return [...first, ...t.others(me)].find((seat) => hasCards(t, seat)) ?? me;
}

export const rules = defineGame({
  id: 'go-fish',
  version: 2,
  players: { min: 2, max: 6 },
  options,
  zones,
  vars,
  setup(t) {
    t.stock.deal(t.players <= 3 ? 7 : 5, t.hand);
    for (const seat of t.seats) settle(t, seat);
  },
  moves: (move) => ({
    ask: move
      .seat('target', (t, me) => t.others(me).filter((seat) => hasCards(t, seat)))
      .choose('rank', (t, me) => t.hand(me).cards.map((card) => card.rank))
      .do((t, me, { target, rank }) => {
        const isHit = ask(t, me, target, rank);
        settle(t, me);
        settle(t, target);
        // With the whole deck in play, there is nobody left to ask only when every card is in a book.
        if (t.seats.filter((seat) => hasCards(t, seat)).length > 1) {
          t.turn = nextToAsk(t, me, target, isHit);
        } else {
          for (const seat of t.seats) t.score(seat, booksOf(t, seat));
          t.end();
        }
      }),
  }),
});
