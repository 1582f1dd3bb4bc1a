// Six-card Cribbage, for two. Each gives two cards to the dealer's crib, and a starter is turned up. In the play, cards
// are laid in turn up to a count of 31. In the show, each hand and the crib are counted. The first to the target wins.
import { atSeat, type Card, type Seat, type Wording } from '../../index.js';
import { defineGame, perSeat, shared, type Table } from '../../kit/index.js';
import { countOf, lowToHigh, pointsOf } from '../common/melds.js';
import { MAX_COUNT, itemsInPlay, itemsInShow, worthOf, type Item } from './count.js';
import { options, type CribbageOptions } from './options.js';

const zones = {
  stock: shared('nobody'),
  hand: perSeat('owner'),
  crib: shared('nobody'),
  starter: shared('all'),
  /** The cards that make the count. */
  pile: shared('all', 'row'),
  /** The cards of earlier counts, which lie face down until the show. */
  played: perSeat('nobody'),
};
const vars = {
  /** Whose each card of the pile is. */
  playedBy: [] as Seat[],
  /** Whose cards the show has come to, and null before it. */
  showing: null as 'non-dealer' | 'dealer' | 'crib' | null,
};
export type Cribbage = Table<typeof zones, typeof vars, CribbageOptions>;

const SKUNK_LINE = 91;

/** Seat 1 deals first. */
export const dealerOf = (t: Cribbage): Seat => (t.round + 1) % 2;
const totalOf = (t: Cribbage, seat: Seat): number =>
  atSeat(t.totals, seat) + atSeat(t.scores, seat);
const isWon = (t: Cribbage): boolean =>
  t.seats.some((seat) => totalOf(t, seat) >= t.options.target);
const fits = (t: Cribbage, card: Card): boolean =>
  countOf(t.pile.cards) + pointsOf(card) <= MAX_COUNT;
const canPlay = (t: Cribbage, seat: Seat): boolean =>
  t.hand(seat).cards.some((card) => fits(t, card));

/** Nothing counts beyond the target, or once either seat has reached it. */
function peg(t: Cribbage, seat: Seat, points: number, why: Wording): void {
  if (points === 0 || isWon(t)) return;
  t.score(seat, Math.min(points, t.options.target - totalOf(t, seat)), why);
}

function turnStarter(t: Cribbage): void {
  t.stock.draw(1, t.starter);
  t.say(['The starter is {card}.', { card: t.starter.cards }]);
  if (t.starter.top?.rank === 'J') peg(t, dealerOf(t), 2, 'his heels');
  t.turn = t.next(dealerOf(t));
  if (isWon(t)) endRound(t);
}

function playCard(t: Cribbage, me: Seat, card: Card): void {
  t.hand(me).move(card, t.pile);
  t.vars.playedBy.push(me);
  const call = 'plays {card}: {count, plural, =15 {fifteen for 2} =31 {31 for 2} other {#}}';
  t.say([call, { card, count: countOf(t.pile.cards) }], me);
  for (const { points, name } of itemsInPlay(t.pile.cards)) peg(t, me, points, name);

  const opponent = t.next(me);
  if (isWon(t)) endRound(t);
  else if (canPlay(t, opponent)) t.turn = opponent;
  else if (countOf(t.pile.cards) === MAX_COUNT) restartCount(t, me);
  else passOver(t, opponent, me);
}

/** The opponent has no card that fits, so `me` plays on, or else pegs the go. */
function passOver(t: Cribbage, opponent: Seat, me: Seat): void {
  const hasSaidGo = t.vars.playedBy.at(-2) === me;
  if (t.hand(opponent).size > 0 && !hasSaidGo) t.say('says “go”', opponent);
  t.hand(opponent).lacks((card) => fits(t, card));
  if (canPlay(t, me)) return;
  t.hand(me).lacks((card) => fits(t, card));
  peg(t, me, 1, isPlayOver(t) ? 'the last card' : 'go');
  if (isWon(t)) endRound(t);
  else restartCount(t, me);
}

const isPlayOver = (t: Cribbage): boolean => t.seats.every((seat) => t.hand(seat).size === 0);

function restartCount(t: Cribbage, last: Seat): void {
  const cards = t.pile.cards;
  for (const seat of t.seats) {
    const own = cards.filter((_, index) => t.vars.playedBy[index] === seat);
    t.pile.move(own, t.played(seat));
  }
  t.vars.playedBy = [];
  t.turn = canPlay(t, t.next(last)) ? t.next(last) : last;
  if (!isPlayOver(t)) return;
  for (const seat of t.seats) t.played(seat).moveAll(t.hand(seat), 'face-up');
  showNext(t);
}

/** What the cards that are being shown score. They belong to the seat that has the turn. */
export const itemsShown = (t: Cribbage): Item[] =>
  t.vars.showing === 'crib'
    ? itemsInShow(t.crib.cards, t.starter.top, true)
    : itemsInShow(t.hand(t.turn).cards, t.starter.top);

function sayWorth(t: Cribbage, worth: number): void {
  t.say([
    'The {isCrib, select, true {crib} other {hand}} is worth {worth, plural, =0 {nothing} other {#}}.',
    { isCrib: t.vars.showing === 'crib', worth },
  ]);
}

/** Goes on to the next of the three hands. With muggins, it then waits for the owner's claim. */
function showNext(t: Cribbage): void {
  if (isWon(t) || t.vars.showing === 'crib') return endRound(t);
  const showing = !t.vars.showing ? 'non-dealer' : t.vars.showing === 'dealer' ? 'crib' : 'dealer';
  t.vars.showing = showing;
  t.turn = showing === 'non-dealer' ? t.next(dealerOf(t)) : dealerOf(t);
  if (showing === 'crib') t.crib.turnUp(t.crib);
  else t.say(['shows {cards}', { cards: lowToHigh(t.hand(t.turn).cards) }], t.turn);
  if (t.options.muggins) return;

  const items = itemsShown(t);
  for (const { name, points, cards } of items)
    peg(t, t.turn, points, ['{cards}: {name}', { cards, name: { text: name } }]);
  if (!isWon(t)) sayWorth(t, worthOf(items));
  showNext(t);
}

function settleClaim(t: Cribbage, me: Seat, claim: number): void {
  const items = itemsShown(t);
  for (const { name, points, cards } of items)
    t.say(['{cards}: {name} for {points}.', { cards, name: { text: name }, points }]);
  const worth = worthOf(items);
  sayWorth(t, worth);
  peg(t, me, Math.min(claim, worth), t.vars.showing === 'crib' ? 'the crib' : 'the hand');
  peg(t, t.next(me), Math.max(0, worth - claim), 'muggins');
  showNext(t);
}

/** The seat that has lost a game to 121 by more than thirty, if one has. */
export const skunkedIn = (t: Cribbage): Seat | undefined =>
  isWon(t) && t.options.target === 121
    ? t.seats.find((seat) => totalOf(t, seat) < SKUNK_LINE)
    : undefined;

function endRound(t: Cribbage): void {
  const skunked = skunkedIn(t);
  if (skunked !== undefined) t.say(['{you, select, true {are} other {is}} skunked', {}], skunked);
  t.end();
}

export const rules = defineGame({
  id: 'cribbage',
  players: 2,
  options,
  zones,
  vars,
  playOn: (game) => Math.max(...game.totals) < game.options.target,
  setup(t) {
    t.stock.deal(6, t.hand);
    t.waitFor(t.seats);
  },
  moves: (move) => ({
    discard: move
      .when((t) => t.waiting.length > 0)
      .cards('cards', 2, (t, me) => t.hand(me))
      .do((t, me, { cards }) => {
        t.hand(me).move(cards, t.crib);
        if (t.waiting.length === 0) turnStarter(t);
      }),
    play: move
      .when((t) => t.waiting.length === 0 && t.vars.showing === null)
      .card('card', (t, me) => t.hand(me))
      .rule('The count may not go past 31.', (t, me, { card }) => fits(t, card))
      .do((t, me, { card }) => playCard(t, me, card)),
    claim: move
      .when((t) => t.vars.showing !== null)
      .number('points', { min: 0, max: 29 })
      .do((t, me, { points }) => settleClaim(t, me, points)),
  }),
});
