import { atSeat } from '../../index.js';
import type { DisplayOf } from '../../kit/index.js';
import { reachedTarget } from '../common/endings.js';
import { suitLed } from '../common/tricks.js';
import { help } from './help.js';
import { passOf, type rules } from './rules.js';
import { optionsOf } from './version-1.js';

const nameOfWay = (way: 'add' | 'subtract'): string =>
  way === 'add' ? 'Add 26 to the others' : 'Take 26 off yours';

export const display: DisplayOf<typeof rules> = {
  help,
  zones: { stock: { hidden: true }, taken: { hidden: true }, passed: { hidden: true } },
  signs: (t) => [
    t.waiting.length > 0 && [
      '{to, select, left {Passing left} right {Passing right} other {Passing across}}',
      { to: t.vars.passTo },
    ],
    !passOf(t) && 'No pass this round',
    t.waiting.length === 0 && (t.vars.broken ? 'Hearts are broken' : 'Hearts are not broken'),
  ],
  notes(t, seat) {
    const points = atSeat(t.vars.points, seat);
    return [points !== 0 && ['{points} this round', { points }]];
  },
  moves: {
    pass: {
      label: 'Pass',
      prompt: (t, me) => [
        'Choose three cards to pass to {receiver}.',
        { receiver: { seat: t.next(me, passOf(t)?.steps) } },
      ],
      told: 'passes three cards',
    },
    play: {
      prompt(t, me) {
        if (t.hand(me).has('2C')) return 'Lead the 2♣.';
        const suit = suitLed(t.trick);
        if (!suit) return 'Lead a card.';
        return t.hand(me).cards.some((card) => card.suit === suit)
          ? ['Follow with {suit}.', { suit }]
          : ['You have no {suit}, so throw a card.', { suit }];
      },
      drop: (t) => t.trick,
      told: 'plays {card}',
    },
    moon: {
      label: (t, me, { way }) => (way ? nameOfWay(way) : 'Score the moon'),
      values: { way: nameOfWay },
      prompt: 'You shot the moon. How should it count?',
      told: false,
    },
  },
  ending: (t, me) => reachedTarget(t, optionsOf(t).target, me, 'lowest'),
  options: {
    target: { label: 'Play to', meaning: 'The total that ends the game.', min: 1, max: 500 },
    firstTrickPoints: {
      label: 'Points on the first trick',
      meaning: 'Hearts and the Q♠ may be thrown on the first trick.',
    },
    queenBreaks: { label: 'The Q♠ breaks hearts', meaning: 'Hearts may be led after the Q♠.' },
    jackOfDiamonds: { label: 'Jack of diamonds', meaning: 'Whoever takes the J♦ scores −10.' },
    moon: {
      label: 'Shooting the moon',
      meaning: 'What taking every heart and the Q♠ does.',
      choices: {
        add: 'Adds 26 to the others',
        subtract: 'Takes 26 off the shooter',
        choose: 'The shooter chooses',
      },
    },
  },
};
