// German Whist, for two. Each holds thirteen cards, and the next is turned up and sets trumps. Follow
// suit if you can. While the stock lasts, a trick's winner takes the card that is up, the loser takes
// the next unseen, and another is turned up. Whoever takes more of the last thirteen tricks wins.
import { Card, RANKS, trickWinner, type Suit } from 'cardtable';
import { defineGame, perSeat, shared, type Table } from 'cardtable/kit';
import { best, cardsOf } from '../common.js';
import type { PlayerOf } from '../proving-game.js';

const zones = {
  stock: shared('nobody'),
  prize: shared('all'),
  hand: perSeat('owner'),
  trick: shared('all', 'row'),
  played: shared('nobody'),
};
const vars = { trump: null as Suit | null };
type GermanWhist = Table<typeof zones, typeof vars>;

function playable(t: GermanWhist, me: number): Card[] {
  const following = t.hand(me).filter(({ suit }) => suit === t.trick.bottom?.suit);
  return following.length > 0 ? following : t.hand(me).cards;
}

function takeTrick(t: GermanWhist): void {
  // The turn is back with the leader.
  const winner = (t.turn + trickWinner(t.trick.cards, t.vars.trump)) % t.players;
  t.trick.moveAll(t.played);
  t.turn = winner;
  if (t.prize.size > 0) {
    t.prize.moveAll(t.hand(winner));
    t.stock.draw(1, t.hand(t.next(winner)));
    t.stock.draw(1, t.prize);
    return;
  }
  t.score(winner, 1, 'a trick');
  if (t.hand(winner).size === 0) t.end();
}

export const germanWhist = defineGame({
  id: 'german-whist',
  players: 2,
  zones,
  vars,
  setup(t) {
    t.stock.deal(13, t.hand);
    t.stock.draw(1, t.prize);
    t.vars.trump = t.prize.top!.suit;
  },
  moves: (move) => ({
    play: move.card('card', playable).do((t, me, { card }) => {
      const led = t.trick.bottom?.suit;
      if (led && card.suit !== led) t.hand(me).lacks(({ suit }) => suit === led);
      t.hand(me).move(card, t.trick);
      t.turn = t.next();
      if (t.trick.size === t.players) takeTrick(t);
    }),
  }),
});

/** Plays for a prize that is a trump or a high card, and else throws its worst. Later it leads high, and wins as cheaply as it can. */
export const germanWhistPlayer: PlayerOf<typeof germanWhist> = ({ view, legalMoves, random }) => {
  const { trump } = view.vars;
  const [led] = cardsOf(view.zones.trick);
  const [prize] = cardsOf(view.zones.prize);
  const worthOf = ({ rank, suit }: Card): number => RANKS.indexOf(rank) + (suit === trump ? 13 : 0);
  const wantsTrick = !prize || worthOf(prize) >= RANKS.indexOf('Q');
  return best(legalMoves, random, (move) => {
    const card = Card.of(move.card);
    const worth = worthOf(card);
    const isWorthSpending = wantsTrick && (!prize || worth < worthOf(prize));
    if (!led) return isWorthSpending && card.suit !== trump ? worth : -worth - 1;
    const wins = trickWinner([led, card], trump) === 1;
    return (wins && isWorthSpending ? 100 : 0) - worth;
  });
};
