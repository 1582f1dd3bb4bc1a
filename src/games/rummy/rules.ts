// Rummy, for two to six. Take a card, lay down melds and add to anybody's, and discard. The first to have no cards scores
// what the others still hold. When a total reaches the target, the highest wins.
import type { Card, CardCode, Seat } from '../../index.js';
import { defineGame, perSeat, several, shared, type Table, type Zone } from '../../kit/index.js';
import { sum } from '../common/lists.js';
import { canLayOff, lowToHigh, meldsIn, pointsOf } from '../common/melds.js';
import { options, type RummyOptions } from './options.js';

export const MOST_DISCARDS = 200;
export const MOST_ROUNDS = 30;
/** As many melds as 52 cards can make. */
const SLOTS = Array.from({ length: 17 }, (_, slot) => slot);

const zones = {
  stock: shared('nobody'),
  discards: shared('all', 'stack'),
  hand: perSeat('owner'),
  meld: several(SLOTS.length, 'all'),
};
const vars = {
  phase: 'take' as 'take' | 'discard',
  /** The card that each seat took last, if it came from the discards. */
  taken: {} as Record<Seat, CardCode | null>,
  /** The seats that have made a meld of their own. */
  melders: [] as Seat[],
  /** The seats that melded or laid off in an earlier turn, and so cannot go rummy. */
  laidEarlier: [] as Seat[],
  laidThisTurn: false,
  discardsMade: 0,
  turnoversMade: 0,
  /** Who went out, and whether that was going rummy. */
  wentOut: null as { seat: Seat; isRummy: boolean } | null,
};
export type Rummy = Table<typeof zones, typeof vars, RummyOptions>;

const cardsDealt = (players: number): number => (players === 2 ? 10 : players <= 4 ? 7 : 6);

export const valueOf = (t: Rummy, card: Card): number =>
  card.rank === 'A' && t.options.aceHigh ? 15 : pointsOf(card);

export const countOfHand = (t: Rummy, seat: Seat): number =>
  sum(t.hand(seat).cards.map((card) => valueOf(t, card)));

export const meldsOnTable = (t: Rummy): Zone[] =>
  SLOTS.map((slot) => t.meld(slot)).filter((meld) => meld.size > 0);

export const mayLayOff = (t: Rummy, seat: Seat): boolean =>
  !t.options.meldFirst || t.vars.melders.includes(seat);

function lay(t: Rummy, me: Seat, cards: Card[], onto: Zone): void {
  t.hand(me).move(cards, onto);
  t.vars.laidThisTurn = true;
  if (t.hand(me).size === 0) goOut(t, me);
}

function endTurn(t: Rummy, me: Seat): void {
  if (t.vars.laidThisTurn && !t.vars.laidEarlier.includes(me)) t.vars.laidEarlier.push(me);
  t.vars.laidThisTurn = false;
  t.vars.phase = 'take';
  t.turn = t.next();

  if (++t.vars.discardsMade >= MOST_DISCARDS) block(t);
  else if (t.stock.size === 0 && t.vars.turnoversMade >= t.options.turnovers) block(t);
  else if (t.stock.size === 0) turnOver(t);
}

function turnOver(t: Rummy): void {
  t.discards.move(t.discards.cards.slice(0, -1).reverse(), t.stock);
  t.vars.turnoversMade++;
  t.say('The discards are turned over to make a new stock.');
}

function showHands(t: Rummy): void {
  for (const seat of t.seats) t.hand(seat).turnUp(t.hand(seat));
}

function goOut(t: Rummy, me: Seat): void {
  const isRummy = !t.vars.laidEarlier.includes(me);
  const points = sum(t.others(me).map((seat) => countOfHand(t, seat)));
  t.vars.wentOut = { seat: me, isRummy };
  t.say(isRummy ? 'goes rummy' : 'goes out', me);
  showHands(t);
  t.score(me, points, 'cards left in hand');
  if (isRummy) t.score(me, points, 'going rummy');
  t.end();
}

function block(t: Rummy): void {
  const counts = t.seats.map((seat) => countOfHand(t, seat));
  const least = Math.min(...counts);
  const lowest = t.seats.filter((seat) => counts[seat] === least);
  t.say('The round is blocked.');
  showHands(t);
  if (lowest.length > 1) t.say('The lowest hands are equal, so nobody scores.');
  else t.score(lowest, sum(counts.map((count) => count - least)), 'the lowest hand');
  t.end();
}

export const rules = defineGame({
  id: 'rummy',
  players: { min: 2, max: 6 },
  options,
  zones,
  vars,
  playOn: (game) => Math.max(...game.totals) < game.options.target && game.rounds < MOST_ROUNDS,
  setup(t) {
    t.stock.deal(cardsDealt(t.players), t.hand);
    t.stock.draw(1, t.discards);
    t.turn = t.round % t.players;
  },
  moves(move) {
    const afterTaking = move.when((t) => t.vars.phase === 'discard');
    return {
      take: move
        .when((t) => t.vars.phase === 'take')
        .zone('from', (t) => [t.stock, t.discards].filter((pile) => pile.size > 0))
        .do((t, me, { from }) => {
          const [card] = from.draw(1, t.hand(me));
          // Everyone sees the variables, so a card from the stock must not go in them.
          t.vars.taken[me] = card && from === t.discards ? card.code : null;
          t.vars.phase = 'discard';
        }),
      meld: afterTaking
        .group('cards', (t, me) => meldsIn(lowToHigh(t.hand(me).cards), t.options.aceHigh))
        .do((t, me, { cards }) => {
          if (!t.vars.melders.includes(me)) t.vars.melders.push(me);
          lay(t, me, cards, t.meld(SLOTS.findIndex((slot) => t.meld(slot).size === 0)));
        }),
      layOff: afterTaking
        .card('card', (t, me) => t.hand(me))
        .zone('onto', meldsOnTable)
        .rule('Make a meld of your own before you lay off.', mayLayOff)
        .rule('That card does not fit that meld.', (t, me, { card, onto }) =>
          canLayOff(card, onto.cards, t.options.aceHigh),
        )
        .do((t, me, { card, onto }) => lay(t, me, [card], onto)),
      discard: afterTaking
        .card('card', (t, me) => t.hand(me))
        .rule(
          'You cannot discard the card that you just took.',
          (t, me, { card }) => card.code !== t.vars.taken[me] || t.hand(me).size === 1,
        )
        .do((t, me, { card }) => {
          t.hand(me).move(card, t.discards);
          if (t.hand(me).size === 0) goOut(t, me);
          else endTurn(t, me);
        }),
    };
  },
});
