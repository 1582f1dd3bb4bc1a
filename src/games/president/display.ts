import type { Seat, Wording } from '../../index.js';
import type { DisplayOf } from '../../kit/index.js';
import { reachedTarget } from '../common/endings.js';
import { nameOfRank } from '../common/rank-names.js';
import { help } from './help.js';
import { lowToHigh } from './ranks.js';
import type { President, rules } from './rules.js';

function titleOf(t: President, seat: Seat): Wording | false {
  const { order } = t.vars;
  if (seat === order[0]) return 'president';
  if (seat === order[1]) return 'vice-president';
  if (seat === order.at(-1)) return 'scum';
  return seat === order.at(-2) && 'vice-scum';
}

function stateOf(t: President, seat: Seat): Wording | false {
  const place = t.out.indexOf(seat) + 1;
  if (place > 0)
    return ['{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}', { place }];
  if (seat === t.vars.skipped) return 'skipped';
  return t.vars.passed.includes(seat) && 'passed';
}

function promptToPlay(t: President): Wording {
  const { top, size } = t.toBeat;
  if (!top) return 'Lead one card, or several of a rank.';
  const mayEqual = t.options.equalRank !== 'refused';
  if (top.rank === '2' && !mayEqual) return 'Nothing beats a 2, so pass.';
  const need = {
    text: mayEqual
      ? '{size, plural, =1 {one card} =2 {two cards} =3 {three cards} other {four cards}} as high as {ranks} or higher'
      : '{size, plural, =1 {one card} =2 {two cards} =3 {three cards} other {four cards}} higher than {ranks}',
    params: { size, ranks: nameOfRank(top.rank) },
  };
  return t.options.twoClears && size > 1
    ? ['Play {need} or a single 2, or pass.', { need }]
    : ['Play {need}, or pass.', { need }];
}

export const display: DisplayOf<typeof rules> = {
  help,
  layout: [['pile', 'toBeat']],
  zones: {
    stock: { hidden: true },
    discard: { hidden: true },
    hand: { sort: (t, cards) => lowToHigh(cards) },
    toBeat: {
      hidden: false,
      label: ({ vars: { latest } }) =>
        latest === null ? 'To beat' : ['Played by {player}', { player: { seat: latest } }],
    },
  },
  notes: (t, seat) => [titleOf(t, seat), stateOf(t, seat)],
  headline(t) {
    const [president, scum] = [t.vars.order[0], t.vars.order.at(-1)];
    if (president === undefined || scum === undefined) return false;
    return [
      '{president, select, you {You are} other {{president} is}} the president, and {scum, select, you {you are} other {{scum} is}} the scum.',
      { president: { seat: president }, scum: { seat: scum } },
    ];
  },
  moves: {
    give: {
      prompt: ({
        vars: {
          owed: [owed],
        },
      }) =>
        owed && [
          'You got {giver}’s best {count, plural, one {card} other {two cards}}. Give any {count, plural, one {one} other {two}} back.',
          { count: owed.count, giver: { seat: owed.low } },
        ],
      told: 'gives {cards} back',
    },
    play: { prompt: promptToPlay, drop: (t) => t.toBeat, told: 'plays {cards}' },
    pass: { label: 'Pass', prompt: promptToPlay, told: 'passes', auto: true },
  },
  ending: (t, me) => reachedTarget(t, t.options.target, me),
  options: {
    target: { label: 'Play to', meaning: 'The total that ends the game.', min: 1, max: 50 },
    exchange: {
      label: 'Exchange',
      meaning: 'How many cards the president and the scum exchange.',
      choices: { 0: 'None', 1: 'One', 2: 'Two, and one between their deputies' },
    },
    equalRank: {
      label: 'Equal rank',
      meaning: 'Whether a play may have the rank of the one before it.',
      choices: {
        refused: 'Not allowed',
        allowed: 'Allowed',
        skips: 'Allowed, and skips the next player',
      },
    },
    passIsFinal: {
      label: 'A pass is final',
      meaning: 'A player who passes has no more turns in that trick.',
    },
    twoClears: {
      label: 'A 2 clears',
      meaning: 'A 2 is played alone, goes on any play, and ends the trick.',
    },
  },
};
