import type { Card } from '../../index.js';
import type { DisplayOf } from '../../kit/index.js';
import { heightOf } from '../common/ace-low.js';
import { minBy } from '../common/lists.js';
import { CARDS_HOME } from '../common/patience.js';
import { help } from './help.js';
import { columnsOf, homesOf, redealsLeft, type Klondike, type rules } from './rules.js';

/** Once every card that is not home lies face up in a column, the game cannot be lost. */
const isAsGoodAsWon = (t: Klondike): boolean =>
  t.stock.size === 0 &&
  t.waste.size === 0 &&
  columnsOf(t).every((column) => column.faceUp.length === column.size);

const lowestLeft = (t: Klondike): Card | undefined =>
  minBy(
    columnsOf(t).flatMap((column) => column.top ?? []),
    heightOf,
  );

export const display: DisplayOf<typeof rules> = {
  help,
  layout: [['stock', 'waste', 'home'], ['column']],
  zones: {
    stock: {
      badge(t) {
        if (t.stock.size > 0) return false;
        const left = redealsLeft(t);
        if (left === 0 || t.waste.size === 0) return 'No redeal';
        return left === null
          ? 'Redeal'
          : ['{left, plural, one {# redeal} other {# redeals}}', { left }];
      },
    },
    waste: { fan: (t) => t.options.draw },
    home: { badge: (t, home) => home.size === 0 && 'A' },
  },
  signs(t) {
    const left = redealsLeft(t);
    return [
      left !== null && [
        '{left, plural, =0 {Last pass} one {# redeal left} other {# redeals left}}',
        { left },
      ],
    ];
  },
  unit: CARDS_HOME,
  moves: {
    turn: {
      label: 'Turn',
      prompt: 'Move a card, or turn the stock.',
      tap: (t) => t.stock,
      told: false,
    },
    redeal: {
      label: 'Redeal',
      prompt: 'Move a card, or redeal the waste.',
      tap: (t) => t.stock,
      told: 'turns the waste over',
    },
    build: {
      label: 'Move',
      prompt: (t, me, { card }) => (card ? 'Choose where it goes.' : 'Move a card.'),
      told: 'moves {card} {to, select, home {home} other {to {to}}}',
      auto: (t, me, { card, to }) =>
        isAsGoodAsWon(t) && card === lowestLeft(t) && homesOf(t).some((home) => home === to),
    },
    giveUp: { label: 'Give up', prompt: 'No move is left.', told: 'gives up' },
  },
  options: {
    draw: {
      label: 'Cards to a turn',
      meaning: 'How many cards are turned from the stock at a time.',
      choices: { 1: 'One', 3: 'Three' },
    },
    passes: {
      label: 'Passes',
      meaning: 'How often you may go through the stock, or 0 for no limit.',
      min: 0,
      max: 9,
    },
    fromHome: { label: 'Back from home', meaning: 'A card may come back from a home to a column.' },
  },
};
