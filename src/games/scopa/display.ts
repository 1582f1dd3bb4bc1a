import { atSeat } from '../../index.js';
import type { DisplayOf } from '../../kit/index.js';
import { reachedTarget } from '../common/endings.js';
import { help } from './help.js';
import { canCapture, hasMatch, sideOf, takesAll, type rules } from './rules.js';
import { valueOf } from './values.js';

export const display: DisplayOf<typeof rules> = {
  help,
  layout: [['stock'], ['table']],
  zones: {
    stock: { label: 'Stock' },
    table: { label: 'Table', hidden: false },
    hand: { sort: (t, cards) => cards.sort((a, b) => valueOf(a) - valueOf(b)) },
    pile: { label: 'Pile', hidden: false },
  },
  dealer: (t) => t.next(t.round % t.players, -1),
  signs: () => ['J is 8, Q is 9, K is 10'],
  notes(t, seat) {
    const n = atSeat(t.vars.scopas, sideOf(t, seat));
    return [
      n > 0 && ['{n, plural, one {# scopa} other {# scopas}}', { n }],
      // It matters only once the last cards are dealt.
      t.stock.size === 0 && t.vars.lastCapturer === seat && 'captured last',
    ];
  },
  moves: {
    capture: {
      label: 'Capture',
      prompt(t, me, { card }) {
        if (!card) return 'Choose a card to play.';
        if (takesAll(t, card)) return 'Your ace takes the whole table. Pick its cards.';
        if (hasMatch(t, card))
          return ['Pick the {rank} to take from the table.', { rank: card.rank }];
        return ['Pick cards from the table that add up to {value}.', { value: valueOf(card) }];
      },
      told: 'takes {cards} with {card}',
    },
    place: {
      label: 'Place',
      prompt(t, me, { card }) {
        if (card) return ['{card} captures nothing. Place it on the table.', { card }];
        return t.hand(me).cards.some((held) => canCapture(t, held))
          ? 'Choose a card to play.'
          : 'You can capture nothing, so place a card on the table.';
      },
      drop: (t) => t.table,
      told: 'places {card}',
    },
  },
  ending: (t, me) => reachedTarget(t, t.options.target, me),
  options: {
    target: { label: 'Play to', meaning: 'The total to reach.', min: 1, max: 31 },
    napola: {
      label: 'Napola',
      meaning: 'A♦ 2♦ 3♦ score 3, and 1 more for each diamond that carries the run on.',
    },
    reBello: { label: 'Re bello', meaning: 'The K♦ scores 1.' },
    aceTakesAll: {
      label: 'Ace takes all',
      meaning: 'An ace captures a whole table that has no ace, but that is no scopa.',
    },
  },
};
