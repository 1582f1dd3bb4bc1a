// Fan Tan (Sevens) for four. All 52 cards are dealt. In a turn, lay a seven to open its suit, or the
// next card above or below those of its suit on the table, with aces low. Only a player who cannot
// lay a card passes. The first to shed every card ends the deal, and the others score a point for
// each card that they hold. After two deals, the fewest points wins.
import { Card, RANKS, SUITS } from 'cardtable';
import { defineGame, perSeat, several, shared, type Table } from 'cardtable/kit';
import { best, cardsOf, sum } from '../common.js';
import type { PlayerOf } from '../proving-game.js';

const DEALS = 2;

const zones = {
  stock: shared('nobody'),
  hand: perSeat('owner'),
  layout: several(SUITS.length, 'all', 'row'),
};
type FanTan = Table<typeof zones>;

/** From -6 for an ace to 6 for a king. */
const fromSeven = ({ rank }: Card): number => (rank === 'A' ? 1 : RANKS.indexOf(rank) + 2) - 7;

function fits(t: FanTan, card: Card): boolean {
  const place = fromSeven(card);
  if (place === 0) return true;
  const { cards } = t.layout(SUITS.indexOf(card.suit));
  return cards.some((laid) => fromSeven(laid) === place - Math.sign(place));
}

export const fanTan = defineGame({
  id: 'fan-tan',
  players: 4,
  best: 'lowest',
  zones,
  playOn: ({ rounds }) => rounds < DEALS,
  setup(t) {
    t.stock.deal(13, t.hand);
    t.turn = (2 * t.round) % t.players;
  },
  moves: (move) => ({
    lay: move
      .card('card', (t, me) => t.hand(me).filter((card) => fits(t, card)))
      .do((t, me, { card }) => {
        t.hand(me).move(card, t.layout(SUITS.indexOf(card.suit)));
        if (t.hand(me).size === 0) t.end(t.seats.map((seat) => t.hand(seat).size));
        else t.turn = t.next();
      }),
    pass: move
      .when((t, me) => !t.hand(me).cards.some((card) => fits(t, card)))
      .do((t, me) => {
        t.hand(me).lacks((card) => fits(t, card));
        t.turn = t.next();
      }),
  }),
});

/** Opens the way to its own far cards, and holds back cards that would only help the others. */
export const fanTanPlayer: PlayerOf<typeof fanTan> = ({ seat, view, legalMoves, random }) => {
  const hand = cardsOf(view.zones.hand[seat]);
  const waitsFor = (later: Card, card: Card): boolean =>
    later.suit === card.suit &&
    fromSeven(later) * fromSeven(card) >= 0 &&
    Math.abs(fromSeven(later)) > Math.abs(fromSeven(card));
  return best(legalMoves, random, (move) => {
    if (move.type === 'pass') return 0;
    const card = Card.of(move.card);
    const own = hand.filter((later) => waitsFor(later, card));
    const freedForOthers = Card.all.filter((later) => waitsFor(later, card)).length - own.length;
    const ownDistance = sum(own.map((later) => Math.abs(fromSeven(later) - fromSeven(card))));
    return ownDistance - freedForOthers / 2;
  });
};
