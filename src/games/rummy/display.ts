import { Card } from '../../index.js';
import type { DisplayOf } from '../../kit/index.js';
import { reachedTarget } from '../common/endings.js';
import { lowToHigh, spread } from '../common/melds.js';
import { help } from './help.js';
import { countOfHand, mayLayOff, meldsOnTable, type rules } from './rules.js';

export const display: DisplayOf<typeof rules> = {
  help,
  layout: [['stock', '', 'discards'], ['meld']],
  zones: {
    discards: { hidden: false },
    hand: { sort: (t, cards) => lowToHigh(cards) },
    meld: { shape: 'row', hidden: 'empty', sort: (t, cards) => spread(cards) },
  },
  dealer: (t) => t.next(t.round % t.players, -1),
  signs: (t) => [
    [
      '{n, plural, =0 {No turnovers left} one {# turnover left} other {# turnovers left}}',
      { n: t.options.turnovers - t.vars.turnoversMade },
    ],
  ],
  notes(t, seat) {
    const { cards, size } = t.hand(seat);
    const taken = t.vars.taken[seat];
    if (cards.length < size) return [taken && ['Took {card}', { card: { card: taken } }]];
    return [size > 0 && ['Hand counts {n}', { n: countOfHand(t, seat) }]];
  },
  headline({ vars: { wentOut } }, scores) {
    if (wentOut) {
      return [
        wentOut.isRummy
          ? '{winner, select, you {You go} other {{winner} goes}} rummy, for double!'
          : '{winner, select, you {You go} other {{winner} goes}} out.',
        { winner: { seat: wentOut.seat } },
      ];
    }
    const seat = scores.findIndex((score) => score > 0);
    if (seat < 0) return 'Blocked, with a tie for the lowest hand.';
    return [
      'Blocked: {winner, select, you {you have} other {{winner} has}} the lowest hand.',
      { winner: { seat } },
    ];
  },
  moves: {
    // It has no `told`, since only the kit's own line can name the card for those who see it.
    take: {
      label: (t, me, { from }) =>
        from === t.stock ? 'Take from the stock' : from ? 'Take the top discard' : 'Take',
      prompt: 'Take a card from the stock or the discards.',
    },
    meld: {
      label: 'Meld',
      prompt: (t, me) =>
        mayLayOff(t, me) && meldsOnTable(t).length > 0
          ? 'Choose cards to meld or lay off, or one to discard.'
          : 'Choose cards to meld, or one to discard.',
      told: 'melds {cards}',
    },
    layOff: {
      label: 'Lay off',
      prompt: (t, me, { card }) =>
        card instanceof Card
          ? ['Choose a meld for {card}.', { card }]
          : 'Choose a card to lay off or to discard.',
      told: 'lays off {card}',
    },
    discard: {
      label: 'Discard',
      prompt: (t, me, { card }) =>
        card instanceof Card
          ? ['Discard {card} to end your turn.', { card }]
          : 'Choose a card to discard.',
      drop: (t) => t.discards,
      told: 'discards {card}',
    },
  },
  ending: (t, me) => reachedTarget(t, t.options.target, me),
  options: {
    target: { label: 'Play to', meaning: 'The total that ends the game.', min: 1, max: 500 },
    aceHigh: {
      label: 'Aces high or low',
      meaning: 'An ace may also follow the king, and counts 15 in hand.',
    },
    meldFirst: {
      label: 'Meld first',
      meaning: 'You may lay off only once you have made a meld of your own.',
    },
    turnovers: {
      label: 'Turnovers',
      meaning: 'How often in a round the discards become a new stock.',
      min: 0,
      max: 3,
    },
  },
};
