import { RANKS, type Card, type Seat, type Wording } from '../../index.js';
import type { DisplayOf } from '../../kit/index.js';
import { help } from './help.js';
import {
  MOST_BOUTS,
  attackCount,
  freeSlot,
  hasCardsForTransfer,
  isOnTable,
  isOpenToTransfer,
  isTrump,
  unbeaten,
  type Durak,
  type rules,
} from './rules.js';

/** The bouts that are left are shown once there are no more than these. */
const FEW_BOUTS = 20;

const boutsLeft = (t: Durak): number => MOST_BOUTS - t.vars.bouts;
const isOver = (t: Durak): boolean => t.active.length <= 1 || boutsLeft(t) <= 0;

/** By rank, since that is what is thrown in, with the trumps apart at the high end. */
function sortHand(t: Durak, cards: Card[]): Card[][] {
  const lowFirst = [...cards].sort((a, b) => a.index - b.index);
  return [
    lowFirst.filter((card) => !isTrump(t, card)),
    lowFirst.filter((card) => isTrump(t, card)),
  ].filter((group) => group.length > 0);
}

function roleOf(t: Durak, seat: Seat): Wording | false {
  // The table marks a seat that is out by itself.
  if (t.out.includes(seat)) return false;
  if (isOver(t)) return 'durak';
  if (seat === t.vars.defender) return t.vars.isTaking ? 'taking' : 'defending';
  return seat === t.vars.attacker && 'attacking';
}

function promptToThrow(t: Durak): Wording {
  const params = {
    target: { seat: t.vars.defender },
    ranks: RANKS.filter((rank) => isOnTable(t, rank)).join(', '),
    room: t.vars.limit - attackCount(t),
  };
  return [
    t.vars.isTaking
      ? '{target} is taking. Ranks to throw in: {ranks}. {room, plural, one {One more card} other {Up to # more cards}} may come.'
      : 'Ranks to throw in: {ranks}. {room, plural, one {One more card} other {Up to # more cards}} may come.',
    params,
  ];
}

const cardsToBeat = (t: Durak): Card[] => unbeaten(t).flatMap((zone) => zone.cards);

const canTransfer = (t: Durak, me: Seat): boolean =>
  isOpenToTransfer(t) &&
  hasCardsForTransfer(t) &&
  t.hand(me).cards.some(({ rank }) => isOnTable(t, rank));

function promptToDefend(t: Durak, me: Seat): Wording {
  const params = { cards: cardsToBeat(t) };
  return canTransfer(t, me)
    ? ['Beat {cards}, pass the attack on, or take.', params]
    : ['Beat {cards}, or take.', params];
}

/** A move that ends a bout leads to a draw, but a tap on the stock must not make it. */
const nowhere = (): undefined => undefined;

export const display: DisplayOf<typeof rules> = {
  help,
  layout: [['stock'], ['attack']],
  zones: {
    hand: { sort: sortHand },
    attack: { hidden: 'empty' },
    defence: { over: 'attack' },
    discard: { hidden: true },
  },
  suit: (t) => t.vars.trump,
  signs: (t) => [
    boutsLeft(t) <= FEW_BOUTS && [
      '{left, plural, =0 {No more bouts} one {Last bout} other {# bouts left}}',
      { left: boutsLeft(t) },
    ],
  ],
  notes: (t, seat) => [roleOf(t, seat)],
  unit: '{n, plural, =0 {safe} other {durak}}',
  headline(t) {
    const [seat, ...others] = t.active;
    if (seat === undefined) return 'It is a draw: nobody is the durak.';
    if (others.length > 0)
      return ['After {bouts} bouts, all who still hold cards lose.', { bouts: MOST_BOUTS }];
    return ['{loser, select, you {You are} other {{loser} is}} the durak.', { loser: { seat } }];
  },
  // The rules tell the moves that lay a card, as only they know whom or what it is aimed at.
  moves: {
    attack: {
      prompt: (t) =>
        attackCount(t) === 0
          ? ['Attack {target} with any card.', { target: { seat: t.vars.defender } }]
          : promptToThrow(t),
      drop: freeSlot,
      told: false,
    },
    done: {
      label: 'Done',
      prompt: promptToThrow,
      tap: nowhere,
      told: 'throws in no more',
      auto: true,
    },
    defend: {
      prompt: (t, me, { card }) =>
        card ? ['Which card do you beat with {card}?', { card }] : promptToDefend(t, me),
      told: false,
    },
    take: {
      label: 'Take',
      prompt: (t, me) =>
        canTransfer(t, me)
          ? ['You cannot beat {cards}. Pass the attack on, or take.', { cards: cardsToBeat(t) }]
          : ['You cannot beat {cards}, so take.', { cards: cardsToBeat(t) }],
      tap: nowhere,
      told: 'decides to take',
    },
    transfer: { label: 'Pass on', drop: freeSlot, told: false },
  },
  options: {
    transfer: {
      label: 'Passing on (Perevodnoy)',
      meaning: 'A defender may pass the attack on with a card of its rank.',
    },
    neighboursOnly: {
      label: 'Neighbours only',
      meaning: 'Only the two players beside the defender throw in.',
    },
    fiveFirst: {
      label: 'Five at first',
      meaning: 'A bout has at most five attacks, until one has been beaten off.',
    },
    packSize: {
      label: 'Cards',
      meaning: 'How many cards there are. 24 serve four players at most.',
      choices: { 24: '24, from the 9 up', 36: '36, from the 6 up', 52: 'All 52' },
    },
  },
};
