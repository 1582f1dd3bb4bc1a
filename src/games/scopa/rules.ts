// Scopa, for two or three, or for four in two sides. Each turn a card captures cards of its value from the table, or
// joins them. Sides score for sweeping the table, and for the most cards, the most diamonds, the 7♦ and the primiera.
import { Deck, atSeat, type Card, type Seat, type Wording } from '../../index.js';
import { defineGame, perSeat, shared, type Table, type Zone } from '../../kit/index.js';
import { PAIRS } from '../common/tricks.js';
import { options, type ScopaOptions } from './options.js';
import { SCOPA_RANKS, isDiamond, napolaOf, primieraOf, setsWorth, valueOf } from './values.js';

const zones = {
  stock: shared('nobody'),
  table: shared('all', 'row'),
  hand: perSeat('owner'),
  /** Partners share the pile of the lower seat. */
  pile: perSeat('nobody'),
};
const vars = {
  /** By side. */
  scopas: [0, 0, 0],
  lastCapturer: null as Seat | null,
};
export type Scopa = Table<typeof zones, typeof vars, ScopaOptions>;

const MAX_ROUNDS = 50;

/** A side goes by the number of its lowest seat. */
export const sideOf = (t: Scopa, seat: Seat): Seat => (t.players === 4 ? seat % 2 : seat);
const pileOf = (t: Scopa, seat: Seat): Zone => t.pile(sideOf(t, seat));
const areHandsEmpty = (t: Scopa): boolean => t.seats.every((seat) => t.hand(seat).size === 0);

/** Whether the highest of these numbers is this one alone. */
const isBest = (number: number, all: number[]): boolean =>
  all.filter((other) => other >= number).length === 1;

/** Whether the table has a card of the same value. */
export const hasMatch = (t: Scopa, card: Card): boolean =>
  t.table.cards.some(({ rank }) => rank === card.rank);

/** Whether the card is an ace that captures the whole table. */
export const takesAll = (t: Scopa, card: Card): boolean =>
  t.options.aceTakesAll && card.rank === 'A' && t.table.size > 0 && !hasMatch(t, card);

/** What the card could take, if a sum did not give way to a single card. */
const catchesOf = (t: Scopa, card: Card): Card[][] =>
  takesAll(t, card) ? [t.table.cards] : setsWorth(valueOf(card), t.table.cards);

export const canCapture = (t: Scopa, card: Card): boolean => catchesOf(t, card).length > 0;

function dealTable(t: Scopa): void {
  t.stock.draw(4, t.table);
  while (t.table.filter(({ rank }) => rank === 'K').length >= 3) {
    t.say('The table has three or more kings, so it is dealt again.');
    t.table.moveAll(t.stock);
    t.stock.shuffle();
    t.stock.draw(4, t.table);
  }
}

function capture(t: Scopa, me: Seat, card: Card, cards: Card[]): void {
  const sweeps = cards.length === t.table.size && !takesAll(t, card);
  // The card goes by way of the table, so that everyone sees it beside its catch.
  t.hand(me).move(card, t.table);
  t.table.move([...cards, card], pileOf(t, me));
  t.vars.lastCapturer = me;
  const isLastCard = t.stock.size === 0 && areHandsEmpty(t);
  if (!sweeps || isLastCard) return;
  const side = sideOf(t, me);
  t.vars.scopas[side] = atSeat(t.vars.scopas, side) + 1;
  t.say(['Scopa! {you, select, true {You sweep} other {{who} sweeps}} the table.', {}], me);
}

function endTurn(t: Scopa): void {
  t.turn = t.next();
  if (!areHandsEmpty(t)) return;
  if (t.stock.size > 0) return t.stock.deal(3, t.hand);
  const { lastCapturer } = t.vars;
  if (lastCapturer !== null && t.table.size > 0) {
    t.say(['gets {cards}, for capturing last', { cards: t.table.cards }], lastCapturer);
    t.table.moveAll(pileOf(t, lastCapturer));
  }
  const sides = t.seats.filter((seat) => sideOf(t, seat) === seat);
  for (const side of sides) scoreSide(t, side, sides);
  t.end();
}

/** Cards, diamonds and the primiera have a line even when they score nothing, so that the sides can be compared. */
function scoreSide(t: Scopa, side: Seat, sides: Seat[]): void {
  const pile = t.pile(side);
  const partners = t.seats.filter((seat) => sideOf(t, seat) === side);
  const score = (points: number, why: Wording): void => t.score(partners, points, why);
  function contest(measure: (cards: Card[]) => number, why: string): void {
    const [n, all] = [measure(pile.cards), sides.map((each) => measure(t.pile(each).cards))];
    score(isBest(n, all) ? 1 : 0, [why, { n }]);
  }

  contest((cards) => cards.length, '{n, plural, one {# card} other {# cards}}');
  contest(
    (cards) => cards.filter(isDiamond).length,
    '{n, plural, one {# diamond} other {# diamonds}}',
  );
  contest(primieraOf, '{n, plural, =0 {no primiera} other {# in primiera}}');
  if (pile.has('7D')) score(1, 'the settebello');
  const [scopas, napola] = [atSeat(t.vars.scopas, side), napolaOf(pile.cards)];
  if (scopas > 0) score(scopas, ['{n, plural, one {a scopa} other {# scopas}}', { n: scopas }]);
  if (t.options.napola && napola > 0) score(napola, 'the napola');
  if (t.options.reBello && pile.has('KD')) score(1, 'the re bello');
}

export const rules = defineGame({
  id: 'scopa',
  players: { min: 2, max: 4 },
  options,
  deck: () => Deck.standard({ ranks: SCOPA_RANKS }),
  zones,
  vars,
  teamsFor: ({ players }) => (players === 4 ? PAIRS : undefined),
  playOn({ totals, rounds, players, options: { target } }) {
    const ofSides = players === 4 ? totals.slice(0, 2) : totals;
    const isWon = ofSides.some((total) => total >= target && isBest(total, ofSides));
    return !isWon && rounds < MAX_ROUNDS;
  },
  setup(t) {
    dealTable(t);
    t.stock.deal(3, t.hand);
    t.turn = t.round % t.players;
  },
  moves: (move) => ({
    capture: move
      .card('card', (t, me) => t.hand(me))
      .rule('That card can capture nothing.', (t, me, { card }) => canCapture(t, card))
      .group('cards', (t, me, { card }) => catchesOf(t, card))
      .rule(
        'With a card of the same value on the table, you must take that and not a sum.',
        (t, me, { card, cards }) => cards.length === 1 || !hasMatch(t, card),
      )
      .do((t, me, { card, cards }) => {
        capture(t, me, card, cards);
        endTurn(t);
      }),
    place: move
      .card('card', (t, me) => t.hand(me))
      .rule('A card that can capture must do so.', (t, me, { card }) => !canCapture(t, card))
      .do((t, me, { card }) => {
        t.hand(me).move(card, t.table);
        endTurn(t);
      }),
  }),
});
