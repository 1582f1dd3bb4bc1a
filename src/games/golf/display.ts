import type { DisplayOf } from '../../kit/index.js';
import { help } from './help.js';
import { HOLES, type rules } from './rules.js';

export const display: DisplayOf<typeof rules> = {
  help,
  layout: [['stock', 'discards']],
  zones: {
    grid: { label: 'Card', columns: 2 },
    drawn: { label: 'Drawn card', shape: 'stack', hidden: 'empty' },
  },
  round: (t) => ['Hole {hole} of {holes}', { hole: t.round + 1, holes: HOLES }],
  notes: (t, seat) => [t.vars.knocker === seat && 'Knocked'],
  headline: (t) => [
    'Hole {hole} of {holes} is over. The lowest total wins.',
    { hole: t.round + 1, holes: HOLES },
  ],
  moves: {
    lookAt: {
      label: 'Look at',
      prompt: (t, me, { first }) =>
        first
          ? 'Choose a second card to look at.'
          : 'Choose two of your cards to look at, and remember them.',
      told: 'looks at {first} and {second}',
    },
    draw: {
      label: 'Draw',
      prompt: (t) =>
        t.vars.knocker === null
          ? 'Draw from the stock, take the discard, or knock.'
          : 'This is your last turn. Draw from the stock, or take the discard.',
      tap: (t) => t.stock,
      told: 'draws from the stock',
    },
    takeDiscard: {
      label: 'Take the discard',
      prompt: (t, me, { place }) =>
        !place && 'Choose which of your four cards the discard replaces.',
      tap: (t) => t.discards,
      told: 'takes the discard in place of {place}',
    },
    knock: {
      label: 'Knock',
      told: '{who} {you, select, true {knock} other {knocks}}. Everyone else has one more turn.',
    },
    swap: {
      label: 'Swap',
      prompt: (t, me, { place }) => !place && 'Swap the card for one of your four, or discard it.',
      told: 'swaps it for {place}',
    },
    discard: { label: 'Discard', tap: (t) => t.discards, told: false },
  },
};
