// Euchre, for two pairs, with five cards each from the nines to the aces. One seat makes trumps, from the upcard or by
// naming a suit, and its pair must then take three tricks. It may go alone, without its partner.
import { Deck, SUITS, atSeat, type Card, type Seat, type Suit } from '../../index.js';
import { defineGame, perSeat, shared, type Table } from '../../kit/index.js';
import { sum } from '../common/lists.js';
import { PAIRS, followsSuit, pairOf, partnerOf, playToTrick, type Pair } from '../common/tricks.js';
import { suitOf, winningPlace } from './bowers.js';
import { options, type EuchreOptions } from './options.js';
import { optionsOf, restoreOutSeat } from './version-1.js';

const zones = {
  kitty: shared('nobody'),
  upcard: shared('all'),
  hand: perSeat('owner'),
  trick: shared('all', 'row'),
  taken: perSeat('nobody'),
};
const vars = {
  dealer: 3,
  /** `order` and `name` are the two rounds of calls. */
  phase: 'order' as 'order' | 'name' | 'discard' | 'play',
  trump: null as Suit | null,
  maker: null as Seat | null,
  /** The partner of a maker who goes alone. */
  outSeat: null as Seat | null,
  tricks: [0, 0, 0, 0],
  turnedDown: null as Suit | null,
};
export type Euchre = Table<typeof zones, typeof vars, EuchreOptions>;

/** Gives the suit that a card counts as in this round. */
export const suitIn =
  (t: Euchre) =>
  (card: Card): Suit =>
    suitOf(card, t.vars.trump);
export const tricksOf = (t: Euchre, pair: Pair): number =>
  sum(pair.map((seat) => atSeat(t.vars.tricks, seat)));
export const isStuck = (t: Euchre, me: Seat): boolean =>
  optionsOf(t).stickTheDealer && t.vars.phase === 'name' && me === t.vars.dealer;
export const mustOrderAlone = (t: Euchre, me: Seat): boolean =>
  optionsOf(t).canadianLoner && t.vars.phase === 'order' && me === partnerOf(t.vars.dealer);

/** For the first round of calls, which always has an upcard. */
export const upcardSuit = (t: Euchre): Suit => (t.upcard.top as Card).suit;

function turnDown(t: Euchre): void {
  t.say('turns it down', t.vars.dealer);
  t.vars.phase = 'name';
  t.vars.turnedDown = upcardSuit(t);
  t.upcard.moveAll(t.kitty);
}

function makeTrumps(t: Euchre, maker: Seat, suit: Suit, alone: boolean): void {
  t.vars.trump = suit;
  t.vars.maker = maker;
  if (!alone) return;
  t.say('goes alone', maker);
  t.vars.outSeat = partnerOf(maker);
  t.sitOut(partnerOf(maker));
}

function startPlay(t: Euchre): void {
  t.vars.phase = 'play';
  t.turn = t.next(t.vars.dealer);
}

function takeTrick(t: Euchre): void {
  const winner = t.next(t.turn, winningPlace(t.trick.cards, t.vars.trump));
  t.say('takes the trick', winner);
  t.vars.tricks[winner] = atSeat(t.vars.tricks, winner) + 1;
  t.trick.moveAll(t.taken(winner));
  t.turn = winner;
  if (t.hand(winner).size === 0) scoreRound(t, t.vars.maker ?? 0);
}

function scoreRound(t: Euchre, maker: Seat): void {
  const [makers, defenders] = [pairOf(maker), pairOf(maker + 1)];
  const tricks = tricksOf(t, makers);
  if (tricks < 3) t.score(defenders, 2, 'euchred the makers');
  else if (tricks < 5) t.score(makers, 1, 'made it');
  else if (t.vars.outSeat === null) t.score(makers, 2, 'a march');
  else t.score(makers, 4, 'a march alone');
  t.end();
}

export const rules = defineGame({
  id: 'euchre',
  version: 2,
  players: 4,
  teams: PAIRS,
  options,
  deck: () => Deck.standard({ ranks: ['9', '10', 'J', 'Q', 'K', 'A'] }),
  zones,
  vars,
  playOn: (game) => Math.max(...game.totals) < optionsOf(game).target,
  setup(t) {
    t.kitty.deal(5, t.hand);
    t.kitty.draw(1, t.upcard);
    t.vars.dealer = t.next(3, t.round);
    t.turn = t.next(t.vars.dealer);
  },
  moves: (move) => ({
    pass: move
      .when((t) => t.vars.phase === 'order' || t.vars.phase === 'name')
      .rule('The dealer is stuck, and must name a suit.', (t, me) => !isStuck(t, me))
      .do((t, me) => {
        t.turn = t.next();
        if (me === t.vars.dealer && t.vars.phase === 'order') return turnDown(t);
        t.say('passes', me);
        if (me === t.vars.dealer) t.end();
      }),
    order: move
      .when((t) => t.vars.phase === 'order')
      .choose('alone', [false, true])
      .rule('The dealer’s partner may order it up only to go alone.', (t, me, { alone }) => {
        return alone || !mustOrderAlone(t, me);
      })
      .do((t, me, { alone }) => {
        const { dealer } = t.vars;
        t.say(me === dealer ? 'picks it up' : 'orders it up', me);
        t.say(['Trumps are {suit}.', { suit: upcardSuit(t) }]);
        makeTrumps(t, me, upcardSuit(t), alone);
        if (t.vars.outSeat === dealer) {
          t.upcard.moveAll(t.kitty);
          return startPlay(t);
        }
        t.upcard.moveAll(t.hand(dealer));
        t.vars.phase = 'discard';
        t.turn = dealer;
      }),
    name: move
      .when((t) => t.vars.phase === 'name')
      .choose('suit', SUITS)
      .rule('That suit was turned down.', (t, me, { suit }) => suit !== t.vars.turnedDown)
      .choose('alone', [false, true])
      .do((t, me, { suit, alone }) => {
        makeTrumps(t, me, suit, alone);
        startPlay(t);
      }),
    discard: move
      .when((t) => t.vars.phase === 'discard')
      .card('card', (t, me) => t.hand(me))
      .do((t, me, { card }) => {
        restoreOutSeat(t);
        t.hand(me).move(card, t.kitty);
        startPlay(t);
      }),
    play: move
      .when((t) => t.vars.phase === 'play')
      .card('card', (t, me) => t.hand(me))
      .rule('Follow suit.', (t, me, { card }) => followsSuit(card, t.hand(me), t.trick, suitIn(t)))
      .do((t, me, { card }) => {
        restoreOutSeat(t);
        playToTrick(card, t.hand(me), t.trick, suitIn(t));
        t.turn = t.next();
        if (t.trick.size === t.active.length) takeTrick(t);
      }),
  }),
});
