import { RANKS, type Card, type Rank } from '../../index.js';
import type { DisplayOf } from '../../kit/index.js';
import { nameOfRank } from '../common/rank-names.js';
import { help } from './help.js';
import { bookSize, booksOf, type GoFish, type rules } from './rules.js';

const byRank = (cards: Card[]): Card[][] =>
  RANKS.map((rank) => cards.filter((card) => card.rank === rank).sort((a, b) => a.index - b.index));

const byBook = (t: GoFish, cards: Card[]): Card[][] =>
  cards.flatMap((_, at) => (at % bookSize(t) === 0 ? [cards.slice(at, at + bookSize(t))] : []));

export const display: DisplayOf<typeof rules> = {
  help,
  zones: {
    stock: { hidden: false },
    hand: { sort: (t, cards) => byRank(cards) },
    books: {
      shape: 'stack',
      hidden: false,
    },
  },
  unit: '{n, plural, one {# book} other {# books}}',
  total: booksOf,
  notes(t, seat) {
    const ask = t.vars.lastAsks[seat];
    // Only the last book shows on the stack.
    const ranks = byBook(t, t.books(seat).cards).map(([card]) => card?.rank);
    return [
      ranks.length > 1 && ['({ranks})', { ranks: ranks.join(' ') }],
      ask && [
        'Asked {target} for {ranks}: {got, plural, =0 {go fish} other {got #}}',
        { target: { seat: ask.target }, ranks: nameOfRank(ask.rank), got: ask.got },
      ],
    ];
  },
  moves: {
    ask: {
      label(t, me, { target, rank }) {
        if (typeof target !== 'number') return 'Ask';
        if (rank === undefined) return ['Ask {target}', { target: { seat: target } }];
        return [
          'Ask {target} for {ranks}',
          { target: { seat: target }, ranks: nameOfRank(rank as Rank) },
        ];
      },
      prompt: (t, me, { target }) =>
        typeof target !== 'number'
          ? 'Choose a player to ask.'
          : ['What do you ask {target} for?', { target: { seat: target } }],
      values: { rank: (rank: Rank) => ['{ranks}', { ranks: nameOfRank(rank) }] },
      // The rules tell an ask together with its answer.
      told: false,
    },
  },
  options: {
    luckyDraw: {
      label: 'Lucky draw',
      meaning: 'If you draw the rank that you asked for, you show it and ask again.',
    },
    pairs: { label: 'Pairs', meaning: 'A book is two cards of a rank, not four.' },
    refill: { label: 'Refill', meaning: 'How many cards an empty hand draws.', min: 1, max: 7 },
    askedGoesNext: {
      label: 'Whoever is asked goes next',
      meaning: 'After a miss, the turn goes to the player who said “Go fish”.',
    },
  },
};
