// Oh Hell for four, in three rounds of five, four and three cards. After the deal a card is turned
// up for trumps. Each player in turn bids a number of tricks, and the last may not make the bids add
// up to the tricks there are. The first bidder leads, and that place moves on each round. Follow suit
// if you can. Each trick scores 1, and taking exactly the bid scores 10 more. The highest total wins.
import { Card, RANKS, trickWinner } from 'cardtable';
import { defineGame, perSeat, shared, type Table } from 'cardtable/kit';
import { best, cardsOf, range, sum } from '../common.js';
import type { PlayerOf } from '../proving-game.js';

const HAND_SIZES = [5, 4, 3];
const EXACT_BONUS = 10;

const zones = {
  stock: shared('nobody'),
  trump: shared('all'),
  hand: perSeat('owner'),
  trick: shared('all', 'row'),
  taken: perSeat('nobody'),
};
const vars = { bids: [null, null, null, null] as (number | null)[], tricks: [0, 0, 0, 0] };
type OhHell = Table<typeof zones, typeof vars>;

const bidsToCome = (t: OhHell): number => t.vars.bids.filter((bid) => bid === null).length;

function takeTrick(t: OhHell): void {
  // The turn is back with the leader.
  const winner = (t.turn + trickWinner(t.trick.cards, t.trump.top!.suit)) % t.players;
  t.trick.moveAll(t.taken(winner));
  t.vars.tricks[winner]! += 1;
  t.turn = winner;
  if (t.hand(winner).size > 0) return;
  t.end(t.vars.tricks.map((won, seat) => won + (won === t.vars.bids[seat] ? EXACT_BONUS : 0)));
}

export const ohHell = defineGame({
  id: 'oh-hell',
  players: 4,
  zones,
  vars,
  playOn: ({ rounds }) => rounds < HAND_SIZES.length,
  setup(t) {
    t.stock.deal(HAND_SIZES[t.round]!, t.hand);
    t.stock.draw(1, t.trump);
    t.turn = t.round % t.players;
  },
  moves: (move) => ({
    bid: move
      .when((t) => bidsToCome(t) > 0)
      .choose('tricks', (t, me) => range(0, t.hand(me).size))
      .rule('The bids may not add up to the tricks.', (t, me, { tricks }) => {
        const total = sum(t.vars.bids.map((bid) => bid ?? tricks));
        return bidsToCome(t) > 1 || total !== t.hand(me).size;
      })
      .do((t, me, { tricks }) => {
        t.vars.bids[me] = tricks;
        t.turn = t.next();
      }),
    play: move
      .when((t) => bidsToCome(t) === 0)
      .card('card', (t, me) => t.hand(me))
      .rule('Follow suit.', (t, me, { card }) => {
        const led = t.trick.bottom?.suit;
        return card.suit === led || t.hand(me).cards.every(({ suit }) => suit !== led);
      })
      .do((t, me, { card }) => {
        t.hand(me).move(card, t.trick);
        const led = t.trick.bottom!.suit;
        if (card.suit !== led) t.hand(me).lacks(({ suit }) => suit === led);
        t.turn = t.next();
        if (t.trick.size === t.players) takeTrick(t);
      }),
  }),
});

/** Bids its trumps and top cards, tries for tricks until it has its bid, and then ducks as high as it can. */
export const ohHellPlayer: PlayerOf<typeof ohHell> = ({ seat, view, legalMoves, random }) => {
  const trump = cardsOf(view.zones.trump)[0]!.suit;
  const trick = cardsOf(view.zones.trick);
  const strength = ({ rank, suit }: Card): number =>
    RANKS.indexOf(rank) + (suit === trump ? RANKS.length : 0);
  const chanceOfTrick = ({ rank, suit }: Card): number => {
    if (suit === trump) return 0.35 + 0.05 * RANKS.indexOf(rank);
    return rank === 'A' ? 0.55 : rank === 'K' ? 0.3 : rank === 'Q' ? 0.1 : 0;
  };
  const expected = sum(cardsOf(view.zones.hand[seat]).map(chanceOfTrick));
  const wantsTrick = view.vars.tricks[seat] !== view.vars.bids[seat];
  return best(legalMoves, random, (move) => {
    if (move.type === 'bid') return -Math.abs(move.tricks - expected);
    const card = Card.of(move.card);
    if (trick.length === 0) return wantsTrick ? strength(card) : -strength(card);
    const isAhead = trickWinner([...trick, card], trump) === trick.length;
    const isLast = trick.length === 3;
    if (!isAhead) return wantsTrick ? -strength(card) : 100 + strength(card);
    if (!wantsTrick) return -strength(card);
    // A ruff or the last card needs no margin.
    return 100 + (isLast || card.suit !== trick[0]!.suit ? -strength(card) : strength(card));
  });
};
