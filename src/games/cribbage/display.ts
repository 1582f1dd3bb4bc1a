import type { DisplayOf } from '../../kit/index.js';
import { reachedTarget } from '../common/endings.js';
import { countOf, lowToHigh } from '../common/melds.js';
import { help } from './help.js';
import { dealerOf, skunkedIn, type rules } from './rules.js';

export const display: DisplayOf<typeof rules> = {
  help,
  layout: [['starter', '', 'crib'], ['pile']],
  zones: {
    stock: { hidden: true },
    hand: { sort: (t, cards) => lowToHigh(cards) },
    starter: { label: 'Starter', badge: '', hidden: false },
    crib: { label: 'Crib', shape: 'row', hidden: false },
    pile: {
      label: (t) => ['Count {count}', { count: countOf(t.pile.cards) }],
      badge: '',
      hidden: (t) => t.vars.showing !== null,
    },
    played: { label: 'Played', hidden: 'empty' },
  },
  dealer: dealerOf,
  signs: (t) => [
    ['{who, select, you {Your crib} other {{who}’s crib}}', { who: { seat: dealerOf(t) } }],
    ['First to {target}', { target: t.options.target }],
  ],
  headline(t) {
    const seat = skunkedIn(t);
    return (
      seat !== undefined && [
        '{loser, select, you {You are} other {{loser} is}} skunked.',
        { loser: { seat } },
      ]
    );
  },
  moves: {
    discard: {
      label: 'Put in the crib',
      prompt: (t) => [
        'Choose two cards for {dealer, select, you {your} other {{dealer}’s}} crib.',
        { dealer: { seat: dealerOf(t) } },
      ],
      drop: (t) => t.crib,
      told: 'puts two cards in the crib',
    },
    play: {
      label: 'Play',
      prompt: (t) =>
        t.pile.size === 0
          ? 'Lead a card.'
          : ['The count is {count}. Play a card.', { count: countOf(t.pile.cards) }],
      drop: (t) => t.pile,
      // The rules call each card together with the count that it makes.
      told: false,
    },
    claim: {
      label: 'Claim',
      prompt: (t) =>
        t.vars.showing === 'crib'
          ? 'Count your crib with the starter. What is it worth?'
          : 'Count your hand with the starter. What is it worth?',
      told: 'claims {points}',
    },
  },
  ending: (t, me) => reachedTarget(t, t.options.target, me),
  options: {
    target: {
      label: 'Play to',
      meaning: 'The first to reach this total wins.',
      choices: { 61: '61, once round the board', 121: '121, twice round the board' },
    },
    muggins: {
      label: 'Muggins',
      meaning: 'You count your own hands, and your opponent pegs what you miss.',
    },
  },
};
