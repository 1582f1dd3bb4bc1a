// Small games whose best play is known.
import { Card } from 'cardtable';
import { defineGame, perSeat, shared } from 'cardtable/kit';

/** Take one or two cards. Whoever takes the last one wins, so the best move leaves a multiple of three. It has no scores. */
export const nim = defineGame({
  id: 'nim',
  players: 2,
  deck: () => Card.all.slice(0, 8),
  zones: { stock: shared('nobody'), taken: shared('nobody') },
  setup() {},
  moves: (move) => ({
    take: move
      .choose('count', (t) => [1, 2].slice(0, t.stock.size))
      .do((t, me, { count }) => {
        t.stock.draw(count, t.taken);
        t.turn = t.next();
        if (t.stock.size === 0) t.end(undefined, [me]);
      }),
  }),
});

/** Alone, with one card of thirteen: bet that it beats the hidden next one, or that it does not. The 8 is the middle card. */
export const overOrUnder = defineGame({
  id: 'over-or-under',
  players: 1,
  deck: () => Card.all.filter(({ suit }) => suit === 'spades'),
  zones: { stock: shared('nobody'), hand: perSeat('owner') },
  best: 'lowest',
  setup: (t) => t.stock.deal(1, t.hand),
  moves: (move) => ({
    bet: move.choose('on', ['over', 'under']).do((t, me, { on }) => {
      const isOver = t.hand(me).top.index > t.stock.top.index;
      t.end([isOver === (on === 'over') ? 0 : 1]);
    }),
  }),
});

/** The same, with a quick move that looks at the hidden card and so is always right. */
export const peeking = defineGame({
  ...overOrUnder.definition,
  quickMove: (t, me) => ({
    type: 'bet',
    on: t.hand(me).top.index > t.stock.top.index ? 'over' : 'under',
  }),
});

/** Seat 0 turns four cards. Seat 1 may slap each out of turn, and scores 1 for a red one and −1 for a black one. */
export const slap = defineGame({
  id: 'slap',
  players: 2,
  zones: { stock: shared('nobody'), pile: shared('all') },
  vars: { isSlapped: true },
  setup() {},
  moves: (move) => ({
    turn: move.do((t) => {
      if (t.pile.size === 4) return t.end();
      t.stock.draw(1, t.pile);
      t.vars.isSlapped = false;
    }),
    slap: move
      .outOfTurn()
      .when((t, me) => me === 1 && !t.vars.isSlapped)
      .do((t, me) => {
        t.vars.isSlapped = true;
        t.score(me, t.pile.top.color === 'red' ? 1 : -1);
      }),
  }),
});

/** A patience: turn the pile round as often as you like, or give up. It cannot be won. */
export const roundabout = defineGame({
  id: 'roundabout',
  players: 1,
  deck: () => Card.all.slice(0, 4),
  zones: { pile: shared('all') },
  setup() {},
  moves: (move) => ({
    turn: move.do((t) => t.pile.draw(1, t.pile.under)),
    wait: move.do(() => {}),
    giveUp: move.lastResort().do((t) => t.end([0], [])),
  }),
});

/** Seat 0 lays one of twelve cards face down, and a spade pays it well. Seat 1 says whether it is one: nearly always, it is. */
export const faceDown = defineGame({
  id: 'face-down',
  players: 2,
  zones: { stock: shared('nobody'), hand: perSeat('owner'), laid: shared('nobody') },
  setup: (t) => t.stock.draw(12, t.hand(0)),
  moves: (move) => {
    const saying = (isSpade) =>
      move
        .when((t) => t.laid.size > 0)
        .do((t) => {
          const wasSpade = t.laid.top.suit === 'spades';
          t.end([wasSpade ? 3 : 0, wasSpade === isSpade ? 1 : 0]);
        });
    return {
      lay: move
        .card('card', (t, me) => t.hand(me))
        .do((t, me, { card }) => {
          t.hand(me).move(card, t.laid);
          t.turn = t.next();
        }),
      spade: saying(true),
      other: saying(false),
    };
  },
  quickMove: (t, me, moves) => moves.find(({ card }) => card?.endsWith('S')) ?? moves[0],
});
