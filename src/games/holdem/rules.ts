// No-limit Texas Hold'em, for two to nine. Each seat gets two cards, and bets on them before and while five shared ones
// are dealt. The last seat that has not folded, or the best five cards, take the pot. Play until one has all the chips.
import { atSeat, type Seat } from '../../index.js';
import { defineGame, perSeat, shared, type Table } from '../../kit/index.js';
import { sum } from '../common/lists.js';
import { pokerHand, type PokerHand } from '../poker-hand/index.js';
import { nameOfHand, nameOfPot } from './names.js';
import { options, type HoldemOptions } from './options.js';
import { potsOf, sharesOf } from './pots.js';

const zones = {
  stock: shared('nobody'),
  hand: perSeat('owner'),
  board: shared('all', 'row'),
  muck: shared('nobody'),
};
const vars = {
  button: 0,
  /** Null until the game's first blinds are posted. */
  bigBlindSeat: null as Seat | null,
  /** What each seat has put in over the whole hand. */
  putIn: [] as number[],
  /** What each seat has put in on this street. */
  bets: [] as number[],
  /** The bet to match. */
  price: 0,
  /** The least by which a full bet or raise lifts the price. */
  step: 0,
  /** The price just after each seat's last move on this street; null if it has made none. */
  movedAt: [] as (number | null)[],
};
export type Holdem = Table<typeof zones, typeof vars, HoldemOptions>;

export const chipsOf = (t: Holdem, seat: Seat): number =>
  t.options.stack + atSeat(t.totals, seat) - atSeat(t.vars.putIn, seat);
export const betOf = (t: Holdem, seat: Seat): number => atSeat(t.vars.bets, seat);
export const limitOf = (t: Holdem, seat: Seat): number => betOf(t, seat) + chipsOf(t, seat);
export const costOfCall = (t: Holdem, seat: Seat): number =>
  Math.min(t.vars.price, limitOf(t, seat)) - betOf(t, seat);
export const potOf = (t: Holdem): number => sum(t.vars.putIn);
export const handOf = (t: Holdem, seat: Seat): PokerHand =>
  pokerHand([...t.hand(seat).cards, ...t.board.cards]);

export function smallBlindOf(t: Holdem, round = t.round): number {
  const { smallBlind, handsPerLevel, stack } = t.options;
  return Math.min(smallBlind * 2 ** Math.floor(round / handsPerLevel), stack * t.players);
}
export const bigBlindOf = (t: Holdem): number => 2 * smallBlindOf(t);

/** The seats that are still in, once round the table from the first after this one. */
const seatsAfter = (t: Holdem, seat: Seat): Seat[] =>
  t.active.includes(seat) ? [...t.others(seat), seat] : t.others(seat);

/** Moves the button and posts the blinds, and gives the seat of the big blind. */
function postBlinds(t: Holdem): Seat {
  const isHeadsUp = t.active.length === 2;
  const lastBig = t.vars.bigBlindSeat;
  if (lastBig === null) t.vars.button = Math.min(...t.active);
  else t.vars.button = isHeadsUp ? t.next(lastBig, 2) : t.next(t.vars.button);
  const small = isHeadsUp ? t.vars.button : t.next(t.vars.button);
  const big = t.next(small);

  const blind = Math.min(smallBlindOf(t), chipsOf(t, small));
  t.say(['posts {blind} as the small blind', { blind }], small);
  bringBetTo(t, small, blind);
  const bigBlind = Math.min(bigBlindOf(t), chipsOf(t, big));
  t.say(['posts {blind} as the big blind', { blind: bigBlind }], big);
  bringBetTo(t, big, bigBlind);
  t.vars.price = bigBlindOf(t);
  t.vars.bigBlindSeat = big;
  return big;
}

function bringBetTo(t: Holdem, seat: Seat, bet: number): void {
  t.vars.putIn[seat] = atSeat(t.vars.putIn, seat) + bet - betOf(t, seat);
  t.vars.bets[seat] = bet;
  if (chipsOf(t, seat) === 0) t.say('is all in', seat);
}

function clearBets(t: Holdem): void {
  t.vars.bets = t.seats.map(() => 0);
  t.vars.movedAt = t.seats.map(() => null);
  t.vars.price = 0;
  t.vars.step = bigBlindOf(t);
}

/** One short all-in does not reopen the betting to a seat that has moved, but several together can. */
export function isBettingOpenTo(t: Holdem, seat: Seat): boolean {
  const movedAt = t.vars.movedAt[seat] ?? null;
  return movedAt === null || t.vars.price - movedAt >= t.vars.step;
}

function mayWager(t: Holdem, seat: Seat): boolean {
  const canTopPrice = (anyone: Seat): boolean => limitOf(t, anyone) > t.vars.price;
  return canTopPrice(seat) && t.others(seat).some(canTopPrice) && isBettingOpenTo(t, seat);
}

function mustMove(t: Holdem, seat: Seat): boolean {
  if (chipsOf(t, seat) === 0) return false;
  if (t.vars.movedAt[seat] !== null && betOf(t, seat) >= t.vars.price) return false;
  return t.others(seat).some((other) => chipsOf(t, other) > 0 || betOf(t, other) > betOf(t, seat));
}

/** The `to` that calls, and then adds this share of the pot. */
export const sizedByPot = (t: Holdem, seat: Seat, share: number): number =>
  t.vars.price + Math.round(share * (potOf(t) + costOfCall(t, seat)));

export function wagersOf(t: Holdem, seat: Seat): { min: number; max: number; suggest: number[] } {
  const max = limitOf(t, seat);
  const suggest = [sizedByPot(t, seat, 1 / 2), sizedByPot(t, seat, 1), max];
  return { min: Math.min(t.vars.price + t.vars.step, max), max, suggest };
}

/** A check, a call, a bet or a raise: each leaves the seat with this bet. */
function stayIn(t: Holdem, me: Seat, bet: number): void {
  bringBetTo(t, me, bet);
  t.vars.step = Math.max(t.vars.step, bet - t.vars.price);
  t.vars.price = Math.max(t.vars.price, bet);
  t.vars.movedAt[me] = t.vars.price;
  playOnAfter(t, me);
}

function playOnAfter(t: Holdem, last: Seat): void {
  const mover = seatsAfter(t, last).find((seat) => mustMove(t, seat));
  if (mover !== undefined) t.turn = mover;
  else if (t.board.size < 5) dealStreet(t);
  else showDown(t);
}

function dealStreet(t: Holdem): void {
  const cards = t.stock.draw(t.board.size === 0 ? 3 : 1, t.board);
  t.say([
    '{size, plural, =3 {The flop} =4 {The turn} other {The river}} is {cards}.',
    { size: t.board.size, cards },
  ]);
  clearBets(t);
  playOnAfter(t, t.vars.button);
}

function showDown(t: Holdem): void {
  const seats = seatsAfter(t, t.vars.button);
  const values = t.seats.map(() => 0);
  for (const seat of seats) {
    const hand = handOf(t, seat);
    values[seat] = hand.value;
    t.hand(seat).turnUp(t.hand(seat));
    t.say(['has {hand}: {cards}', { hand: nameOfHand(hand), cards: hand.cards }], seat);
  }
  const putInBy = (seat: Seat): number => atSeat(t.vars.putIn, seat);
  const pots = potsOf(t.vars.putIn, seats.map(putInBy));
  for (const pot of pots) {
    const claimants = seats.filter((seat) => putInBy(seat) >= pot.level);
    for (const { seat, share } of sharesOf(pot.chips, claimants, values))
      t.score(seat, share, nameOfPot(pot, pots));
  }
  endHand(t);
}

/** The pots have been scored. What each seat put in now comes off, and one with nothing left is out. */
function endHand(t: Holdem): void {
  for (const seat of t.active)
    if (chipsOf(t, seat) + atSeat(t.scores, seat) <= 0) t.eliminate(seat);
  t.end(t.vars.putIn.map((chips) => -chips));
  t.vars.putIn = t.seats.map(() => 0);
  clearBets(t);
}

export const rules = defineGame({
  id: 'holdem',
  players: { min: 2, max: 9 },
  options,
  zones,
  vars,
  keep: { vars: ['button', 'bigBlindSeat'] },
  playOn: (game) => game.rounds < game.options.maxHands,
  setup(t) {
    t.vars.putIn = t.seats.map(() => 0);
    clearBets(t);
    // A game that begins from given totals may have seats with no chips.
    for (const seat of t.active) if (chipsOf(t, seat) <= 0) t.eliminate(seat);
    if (t.active.length < 2) return t.end();

    const bigBlindSeat = postBlinds(t);
    const order = seatsAfter(t, t.vars.button);
    for (const seat of [...order, ...order]) t.stock.draw(1, t.hand(seat));
    playOnAfter(t, bigBlindSeat);
  },
  moves(move) {
    const behind = move.when((t, me) => betOf(t, me) < t.vars.price);
    const wager = move.when(mayWager);
    return {
      fold: behind.do((t, me) => {
        t.hand(me).moveAll(t.muck);
        t.sitOut(me);
        if (t.active.length > 1) return playOnAfter(t, me);
        t.score(t.next(me), potOf(t), 'the pot');
        endHand(t);
      }),
      call: behind.do((t, me) => stayIn(t, me, betOf(t, me) + costOfCall(t, me))),
      check: move
        .when((t, me) => betOf(t, me) === t.vars.price)
        .do((t, me) => stayIn(t, me, t.vars.price)),
      bet: wager
        .when((t) => t.vars.price === 0)
        .number('to', wagersOf)
        .do((t, me, { to }) => stayIn(t, me, to)),
      raise: wager
        .when((t) => t.vars.price > 0)
        .number('to', wagersOf)
        .do((t, me, { to }) => stayIn(t, me, to)),
    };
  },
});
