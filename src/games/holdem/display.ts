import { atSeat, type Seat, type Wording } from '../../index.js';
import type { DisplayOf } from '../../kit/index.js';
import { maxBy } from '../common/lists.js';
import { help } from './help.js';
import { nameOfHand } from './names.js';
import { potsOf } from './pots.js';
import {
  betOf,
  bigBlindOf,
  chipsOf,
  costOfCall,
  handOf,
  isBettingOpenTo,
  limitOf,
  potOf,
  sizedByPot,
  smallBlindOf,
  type Holdem,
  type rules,
} from './rules.js';

/** Whether the reader sees enough cards to name this seat's hand. */
const isHandKnown = (t: Holdem, seat: Seat): boolean =>
  t.hand(seat).cards.length === 2 && t.board.size >= 3;

/** Only a seat that is all in caps a pot, since the others may yet match any bet. */
function potSigns(t: Holdem): Wording[] {
  if (potOf(t) === 0) return [];
  const { putIn } = t.vars;
  const caps = t.active.filter((seat) => chipsOf(t, seat) === 0).map((seat) => atSeat(putIn, seat));
  const pots = potsOf(putIn, [...caps, Math.max(...putIn)]);
  if (pots.filter((pot) => !pot.isUncalled).length < 2)
    return [['Pot {chips}', { chips: potOf(t) }]];
  return pots.map(({ chips }, number) => [
    '{number, plural, =0 {Main pot {chips}} other {Side pot #: {chips}}}',
    { number, chips },
  ]);
}

function blindsSign(t: Holdem): Wording {
  const { handsPerLevel, maxHands } = t.options;
  const blinds = { small: smallBlindOf(t), big: bigBlindOf(t) };
  const hands = handsPerLevel - (t.round % handsPerLevel);
  const willRise = t.round + hands < maxHands && smallBlindOf(t, t.round + hands) > blinds.small;
  if (!willRise) return ['Blinds {small}/{big}', blinds];
  return [
    'Blinds {small}/{big}, rising {hands, plural, one {next hand} other {in # hands}}',
    { ...blinds, hands },
  ];
}

function nameOfWager(to: number, t: Holdem, me: Seat): Wording {
  if (to === limitOf(t, me)) return 'All in';
  if (to === sizedByPot(t, me, 1)) return 'Pot';
  return to === sizedByPot(t, me, 1 / 2) ? 'Half the pot' : ['{to}', { to }];
}

export const display: DisplayOf<typeof rules> = {
  help,
  layout: [['board']],
  zones: {
    stock: { hidden: true },
    muck: { hidden: true },
    board: { label: 'Board', fan: 5, hidden: false },
  },
  unit: '{n, plural, one {# chip} other {# chips}}',
  total: chipsOf,
  dealer: (t) => t.vars.button,
  round: (t) => ['Hand {hand}', { hand: t.round + 1 }],
  signs: (t) => [
    ...potSigns(t),
    blindsSign(t),
    t.round + 1 === t.options.maxHands && 'The last hand',
  ],
  notes: (t, seat) => [
    betOf(t, seat) > 0 && ['bet {chips}', { chips: betOf(t, seat) }],
    t.out.includes(seat) && chipsOf(t, seat) > 0 && 'folded',
    t.active.includes(seat) && chipsOf(t, seat) === 0 && 'all in',
    isHandKnown(t, seat) && ['{hand}', { hand: nameOfHand(handOf(t, seat)) }],
  ],
  headline(t) {
    const stayed = t.seats.filter((seat) => t.hand(seat).size > 0);
    const seat = stayed.length > 1 ? maxBy(stayed, (one) => handOf(t, one).value) : stayed[0];
    if (seat === undefined) return false;
    const who = { seat };
    if (stayed.length === 1)
      return [
        '{who, select, you {You take} other {{who} takes}} the pot with no showdown.',
        { who },
      ];
    const best = handOf(t, seat);
    const hand = nameOfHand(best);
    return stayed.some((other) => other !== seat && handOf(t, other).value === best.value)
      ? ['The best hands tie, with {hand}.', { hand }]
      : ['{who, select, you {You win} other {{who} wins}} with {hand}.', { who, hand }];
  },
  moves: {
    fold: { label: 'Fold', told: 'folds' },
    call: {
      label(t, me) {
        const chips = costOfCall(t, me);
        return [chips === chipsOf(t, me) ? 'Call {chips}, all in' : 'Call {chips}', { chips }];
      },
      prompt: (t, me) => [
        isBettingOpenTo(t, me)
          ? 'It costs {chips} to call.'
          : 'It costs {chips} to call. That all-in was less than a full raise, so you may not raise.',
        { chips: costOfCall(t, me) },
      ],
      told: 'calls',
    },
    check: { label: 'Check', prompt: 'It costs nothing to stay in.', told: 'checks' },
    bet: {
      label(t, me, { to }) {
        if (typeof to !== 'number') return 'Bet';
        return [to === limitOf(t, me) ? 'Bet {to}, all in' : 'Bet {to}', { to }];
      },
      prompt: 'How much will you bet?',
      values: { to: nameOfWager },
      told: 'bets {to}',
    },
    raise: {
      label(t, me, { to }) {
        if (typeof to !== 'number') return 'Raise';
        return [to === limitOf(t, me) ? 'Raise to {to}, all in' : 'Raise to {to}', { to }];
      },
      prompt: (t) => ['The bet is {price}. What will you raise it to?', { price: t.vars.price }],
      values: { to: nameOfWager },
      told: 'raises to {to}',
    },
  },
  options: {
    stack: { label: 'Chips', meaning: 'What each player starts with.', min: 10, max: 100_000 },
    smallBlind: {
      label: 'Small blind',
      meaning: 'The first small blind. The big blind is twice that.',
      min: 1,
      max: 1000,
    },
    handsPerLevel: {
      label: 'Hands per level',
      meaning: 'The blinds double after so many hands.',
      min: 1,
      max: 100,
    },
    maxHands: {
      label: 'Most hands',
      meaning: 'The game ends after so many hands at the latest.',
      min: 1,
      max: 1000,
    },
  },
};
