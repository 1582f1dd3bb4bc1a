// Thirty-One (Scat) for three. Each holds three cards, worth the most that they add up to in one suit,
// with aces 11 and pictures 10. In a turn, draw from the stock or take the top discard, then discard
// another card than the one taken; or knock, which gives the others one more turn. Hands are then
// shown, and the lowest loses a life, or two if it knocked. A knocker who ties for lowest is safe.
// Reaching 31 ends the round at once and costs the others a life. Hands are also shown when the stock
// is empty or after ten turns each. With two lives lost a player is out, and the last one in wins.
import { Card, SUITS } from 'cardtable';
import { defineGame, perSeat, shared, type Table } from 'cardtable/kit';
import { best, cardsOf, sum } from '../common.js';
import type { PlayerOf } from '../proving-game.js';

const LIVES = 2;
const TURNS_EACH = 10;

const zones = { stock: shared('nobody'), discards: shared('all', 'stack'), hand: perSeat('owner') };
const vars = { knocker: null as number | null, taken: null as string | null, turns: 0 };
type ThirtyOne = Table<typeof zones, typeof vars>;

const pointsOf = ({ rank }: Card): number => (rank === 'A' ? 11 : Number(rank) || 10);
const handValue = (cards: readonly Card[]): number =>
  Math.max(...SUITS.map((suit) => sum(cards.filter((card) => card.suit === suit).map(pointsOf))));
const hasNotDrawn = (t: ThirtyOne, seat: number): boolean => t.hand(seat).size === 3;

function loseLives(t: ThirtyOne, losers: number[], lives: number): void {
  for (const seat of t.active) t.hand(seat).show(t.hand(seat));
  for (const seat of losers) {
    const left = LIVES + t.totals[seat]!;
    t.score(seat, -Math.min(lives, left), 'a lost hand');
    // If the last players go down together, whoever had the most lives before wins.
    if (lives >= left) t.eliminate(seat);
  }
  t.end();
}

function showDown(t: ThirtyOne): void {
  const valueAt = (seat: number): number => handValue(t.hand(seat).cards);
  const lowest = Math.min(...t.active.map(valueAt));
  const lowSeats = t.active.filter((seat) => valueAt(seat) === lowest);
  const losers = lowSeats.filter((seat) => seat !== t.vars.knocker);
  if (losers.length > 0) loseLives(t, losers, 1);
  else loseLives(t, lowSeats, 2);
}

function endTurn(t: ThirtyOne): void {
  t.vars.taken = null;
  t.vars.turns += 1;
  t.turn = t.next();
  const isSpent = t.stock.size === 0 || t.vars.turns >= TURNS_EACH * t.active.length;
  if (t.turn === t.vars.knocker || isSpent) showDown(t);
}

export const thirtyOne = defineGame({
  id: 'thirty-one',
  players: 3,
  zones,
  vars,
  playOn: () => true,
  setup(t) {
    t.stock.deal(3, t.hand);
    t.stock.draw(1, t.discards);
    t.turn = t.active[t.round % t.active.length]!;
  },
  moves: (move) => ({
    draw: move.when(hasNotDrawn).do((t, me) => {
      t.stock.draw(1, t.hand(me));
    }),
    take: move.when(hasNotDrawn).do((t, me) => {
      t.vars.taken = t.discards.top!.code;
      t.discards.draw(1, t.hand(me));
    }),
    knock: move
      .when((t, me) => hasNotDrawn(t, me) && t.vars.knocker === null)
      .do((t, me) => {
        t.vars.knocker = me;
        endTurn(t);
      }),
    discard: move
      .when((t, me) => !hasNotDrawn(t, me))
      .card('card', (t, me) => t.hand(me))
      .rule('Keep the card that you took.', (t, _, { card }) => card.code !== t.vars.taken)
      .do((t, me, { card }) => {
        t.hand(me).move(card, t.discards);
        if (handValue(t.hand(me).cards) === 31) loseLives(t, t.others(me), 1);
        else endTurn(t);
      }),
  }),
});

/** Collects one suit, takes a discard that adds a few points, and knocks on a hand that is good for the time of the round. */
export const thirtyOnePlayer: PlayerOf<typeof thirtyOne> = ({ seat, view, legalMoves, random }) => {
  const hand = cardsOf(view.zones.hand[seat]);
  const value = handValue(hand);
  const [onOffer] = cardsOf(view.zones.discards.slice(-1));
  const without = (card: Card): Card[] => hand.filter(({ code }) => code !== card.code);
  const goodEnough = Math.min(27, 19 + view.vars.turns);
  return best(legalMoves, random, (move) => {
    switch (move.type) {
      case 'knock':
        return value >= goodEnough ? 100 : -100;
      case 'take':
        return Math.max(...hand.map((card) => handValue([...without(card), onOffer!]))) - value;
      case 'draw':
        // About what an unseen card adds.
        return 2.5;
      case 'discard':
        return handValue(without(Card.of(move.card))) - pointsOf(Card.of(move.card)) / 100;
    }
  });
};
