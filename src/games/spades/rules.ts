// Spades, for two pairs. Each seat bids the tricks that it expects, and spades are trumps. A pair scores for taking its
// two bids together, and pays in the end for taking more. A bid of 0 is a nil: a promise to take none.
import { atSeat, trickWinner, type Card, type Seat } from '../../index.js';
import { defineGame, perSeat, shared, type Table } from '../../kit/index.js';
import { sum } from '../common/lists.js';
import { PAIRS, followsSuit, pairOf, partnerOf, playToTrick, type Pair } from '../common/tricks.js';
import { options, type SpadesOptions } from './options.js';
import { isVersion1, optionsOf } from './version-1.js';

const zones = {
  stock: shared('nobody'),
  hand: perSeat('owner'),
  trick: shared('all', 'row'),
  taken: perSeat('nobody'),
};
const vars = {
  /** The seats that have yet to say whether they bid blind. The deal waits for them. */
  mayBidBlind: [] as Seat[],
  blindSeat: null as Seat | null,
  bids: [null, null, null, null] as (number | null)[],
  tricks: [0, 0, 0, 0],
  broken: false,
  /** Each pair's, under the number of its first seat. */
  bags: [0, 0],
};
export type Spades = Table<typeof zones, typeof vars, SpadesOptions>;

const LOSING_TOTAL = -200;
const BEHIND_FOR_BLIND_NIL = 100;

export const isSpade = (card: Card): boolean => card.suit === 'spades';
export const isBidding = (t: Spades): boolean => t.vars.bids.includes(null);
export const isNil = (t: Spades, seat: Seat): boolean => t.vars.bids[seat] === 0;
export const tricksOf = (t: Spades, seat: Seat): number => t.taken(seat).size / 4;
/** The seat that bids first and leads first. */
export const firstSeat = (t: Spades): Seat => t.round % 4;

export const contractOf = (t: Spades, pair: Pair): number =>
  sum(pair.map((seat) => t.vars.bids[seat] ?? 0));
const countsForContract = (t: Spades, seat: Seat): boolean =>
  !isNil(t, seat) || optionsOf(t).nilTricksCount;
export const tricksForContract = (t: Spades, pair: Pair): number =>
  sum(pair.map((seat) => (countsForContract(t, seat) ? tricksOf(t, seat) : 0)));

export const highestBid = (t: Spades, me: Seat): number =>
  isVersion1(t) ? 13 : 13 - (t.vars.bids[partnerOf(me)] ?? 0);

const isFarBehind = (t: Spades, seat: Seat): boolean =>
  atSeat(t.totals, t.next(seat)) - atSeat(t.totals, seat) >= BEHIND_FOR_BLIND_NIL;

/** Asks the first of these seats whether it bids blind. With nobody to ask, the cards are dealt. */
function askOrDeal(t: Spades, seats: Seat[]): void {
  const first = firstSeat(t);
  t.vars.mayBidBlind = seats;
  if (seats.length === 0) t.stock.deal(13, t.hand);
  t.turn = seats[0] ?? (first === t.vars.blindSeat ? t.next(first) : first);
}

function takeTrick(t: Spades): void {
  const winner = t.next(t.turn, trickWinner(t.trick, 'spades'));
  t.say('takes the trick', winner);
  if (isNil(t, winner) && tricksOf(t, winner) === 0)
    t.say(['{you, select, true {Your} other {{who}’s}} nil has failed.', {}], winner);
  t.trick.moveAll(t.taken(winner));
  t.vars.tricks[winner] = tricksOf(t, winner);
  t.turn = winner;
  if (t.hand(winner).size > 0) return;
  for (const pair of PAIRS) scorePair(t, pair);
  t.end();
}

function scorePair(t: Spades, pair: Pair): void {
  const contract = contractOf(t, pair);
  const over = tricksForContract(t, pair) - contract;
  if (over < 0) t.score(pair, -10 * contract, 'contract set');
  else if (contract > 0) t.score(pair, 10 * contract, 'contract made');

  const uncounted = sum(pair.map((seat) => (countsForContract(t, seat) ? 0 : tricksOf(t, seat))));
  const newBags = Math.max(0, over) + uncounted;
  if (newBags > 0) t.score(pair, newBags, 'bags');

  for (const seat of pair) if (isNil(t, seat)) scoreNil(t, seat);

  const bags = atSeat(t.vars.bags, pair[0]) + newBags;
  if (bags >= 10) t.score(pair, -100 * Math.floor(bags / 10), 'penalty for ten bags');
  t.vars.bags[pair[0]] = bags % 10;
}

function scoreNil(t: Spades, seat: Seat): void {
  const blind = seat === t.vars.blindSeat;
  const made = tricksOf(t, seat) === 0;
  const stake = blind ? 200 : 100;
  t.score(pairOf(seat), made ? stake : -stake, [
    '{blind, select, true {blind nil} other {nil}} {made, select, true {made} other {lost}} by {bidder}',
    { blind, made, bidder: { seat } },
  ]);
}

export const rules = defineGame({
  id: 'spades',
  version: 2,
  players: 4,
  teams: PAIRS,
  options,
  zones,
  vars,
  keep: { vars: ['bags'] },
  playOn(game) {
    const { target, maxDeals } = optionsOf(game);
    const isAtAnEnd = game.totals.some((total) => total >= target || total <= LOSING_TOTAL);
    const isTied = game.totals[0] === game.totals[1] && !isVersion1(game);
    return game.rounds < maxDeals && (!isAtAnEnd || isTied);
  },
  setup(t) {
    const inOrder = t.seats.map((steps) => t.next(firstSeat(t), steps));
    askOrDeal(t, optionsOf(t).blindNil ? inOrder.filter((seat) => isFarBehind(t, seat)) : []);
  },
  moves: (move) => ({
    blindNil: move
      .when((t) => t.vars.mayBidBlind.length > 0)
      .do((t, me) => {
        t.vars.bids[me] = 0;
        t.vars.blindSeat = me;
        askOrDeal(t, []);
      }),
    look: move
      .when((t) => t.vars.mayBidBlind.length > 0)
      .do((t) => askOrDeal(t, t.vars.mayBidBlind.slice(1))),
    bid: move
      .when((t) => t.vars.mayBidBlind.length === 0 && isBidding(t))
      .choose('tricks', (t, me) => Array(highestBid(t, me) + 1).keys())
      .do((t, me, { tricks }) => {
        t.vars.bids[me] = tricks;
        t.turn = t.next();
        // A seat that bid blind is passed over, but it keeps the first lead.
        if (t.turn === t.vars.blindSeat && t.turn !== firstSeat(t)) t.turn = t.next();
      }),
    play: move
      .when((t) => !isBidding(t))
      .card('card', (t, me) => t.hand(me))
      .rule('Follow suit.', (t, me, { card }) => followsSuit(card, t.hand(me), t.trick))
      .rule('Spades are not broken.', (t, me, { card }) => {
        if (t.trick.size > 0 || t.vars.broken) return true;
        return !isSpade(card) || t.hand(me).cards.every(isSpade);
      })
      .do((t, me, { card }) => {
        playToTrick(card, t.hand(me), t.trick);
        t.vars.broken ||= isSpade(card);
        t.turn = t.next();
        if (t.trick.size === 4) takeTrick(t);
      }),
  }),
});
