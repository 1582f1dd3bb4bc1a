import type { Card, Seat, Suit, Wording } from '../../index.js';
import type { DisplayOf } from '../../kit/index.js';
import { reachedTarget } from '../common/endings.js';
import { nameOfPair, pairOf, promptToPlay } from '../common/tricks.js';
import { isTrump, strengthOf } from './bowers.js';
import { help } from './help.js';
import {
  isStuck,
  mustOrderAlone,
  suitIn,
  tricksOf,
  upcardSuit,
  type Euchre,
  type rules,
} from './rules.js';
import { optionsOf } from './version-1.js';

const SUITS_BY_COLOUR: readonly Suit[] = ['clubs', 'diamonds', 'spades', 'hearts'];

/** The trumps, the left bower among them, and apart from those the other suits. Each runs from high to low. */
function sortHand({ vars: { trump } }: Euchre, cards: Card[]): Card[][] {
  const highFirst = [...cards].sort((a, b) => strengthOf(b, trump) - strengthOf(a, trump));
  const trumps = highFirst.filter((card) => isTrump(card, trump));
  const others = SUITS_BY_COLOUR.flatMap((suit) =>
    highFirst.filter((card) => card.suit === suit && !isTrump(card, trump)),
  );
  return [trumps, others].filter((group) => group.length > 0);
}

function promptToOrder(t: Euchre, me: Seat): Wording {
  const params = { suit: upcardSuit(t), dealer: { seat: t.vars.dealer } };
  if (me === t.vars.dealer) return ['Pick it up to make {suit} trumps, or turn it down.', params];
  return mustOrderAlone(t, me)
    ? ['Your partner deals, so you may make {suit} trumps only by going alone.', params]
    : ['Make {suit} trumps? {dealer} would get the upcard.', params];
}

export const display: DisplayOf<typeof rules> = {
  help,
  zones: {
    kitty: { hidden: true },
    taken: { hidden: true },
    hand: { sort: sortHand },
  },
  dealer: (t) => t.vars.dealer,
  suit: (t) => t.vars.trump,
  signs(t, me) {
    const { phase, turnedDown } = t.vars;
    if (phase === 'name') return [turnedDown && ['Turned down: {suit}', { suit: turnedDown }]];
    const [ours, theirs] = [pairOf(me ?? 0), pairOf((me ?? 0) + 1)];
    return [
      phase === 'play' && [
        'Tricks: {us} {ours}, {them} {theirs}',
        {
          us: nameOfPair(ours, me),
          ours: tricksOf(t, ours),
          them: nameOfPair(theirs, me),
          theirs: tricksOf(t, theirs),
        },
      ],
    ];
  },
  notes: (t, seat) => [
    seat === t.vars.maker && (t.vars.outSeat === null ? 'maker' : 'maker, alone'),
  ],
  headline(t, scores, me) {
    if (t.vars.maker === null) return 'Everyone passed twice, so the deal moves on.';
    const makers = pairOf(t.vars.maker);
    const tricks = tricksOf(t, makers);
    const params = { makers: nameOfPair(makers, me), points: Math.max(...scores) };
    if (tricks < 3) return ['{makers} were euchred: {points} points to the defenders.', params];
    if (tricks < 5) return ['{makers} made it: {points} point.', params];
    return ['{makers} made a march: {points} points.', params];
  },
  moves: {
    // The rules tell `pass` and `order` themselves, since the dealer has words of its own for them.
    pass: {
      label: (t, me) =>
        me === t.vars.dealer && t.vars.phase === 'order' ? 'Turn it down' : 'Pass',
      told: false,
    },
    order: {
      label(t, me, { alone }) {
        if (me === t.vars.dealer) return alone ? 'Pick it up, alone' : 'Pick it up';
        return alone ? 'Order it up, alone' : 'Order it up';
      },
      prompt: promptToOrder,
      told: false,
    },
    name: {
      label(t, me, { suit, alone }) {
        if (typeof suit !== 'string') return 'Name trumps';
        return alone ? ['{suit}, alone', { suit }] : ['Name {suit}', { suit }];
      },
      prompt(t, me, { suit }) {
        if (suit) return 'Play with your partner, or go alone?';
        return isStuck(t, me)
          ? 'Everyone else has passed twice, so as the dealer you are stuck: you must name trumps.'
          : 'Name another suit as trumps, or pass.';
      },
      told: 'names {suit} as trumps',
    },
    discard: { prompt: 'You have the upcard. Discard any card.', told: 'discards {card}' },
    play: {
      prompt: (t, me) => promptToPlay(t.hand(me), t.trick, suitIn(t)),
      drop: (t) => t.trick,
      told: 'plays {card}',
    },
  },
  ending: (t, me) => reachedTarget(t, optionsOf(t).target, me),
  options: {
    target: { label: 'Play to', meaning: 'The total that ends the game.', min: 1, max: 50 },
    stickTheDealer: {
      label: 'Stick the dealer',
      meaning: 'If everyone else passes twice, the dealer must name trumps.',
    },
    canadianLoner: {
      label: 'Canadian loner',
      meaning: 'The dealer’s partner may order it up only to go alone.',
    },
  },
};
