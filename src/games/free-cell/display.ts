import { SUITS } from '../../index.js';
import type { DisplayOf, Zone } from '../../kit/index.js';
import { CARDS_HOME } from '../common/patience.js';
import { help } from './help.js';
import { MOST_BUILDS, cellsOf, type rules } from './rules.js';

/** With so few moves left, the player is told of the limit. */
const FEW_BUILDS = 100;

const suitOf = ({ place }: Zone): string => SUITS[place.slot ?? 0] ?? '';

export const display: DisplayOf<typeof rules> = {
  help,
  layout: [['cell', '', 'home'], ['column']],
  zones: {
    stock: { hidden: true },
    cell: { hidden: (t, cell) => !cellsOf(t).includes(cell) },
    home: {
      label: (t, home) => [
        '{suit, select, clubs {♣ home} diamonds {♦ home} hearts {♥ home} other {♠ home}}',
        { suit: suitOf(home) },
      ],
      // An empty home would look like a cell.
      badge: (t, home) =>
        home.size === 0 && [
          '{suit, select, clubs {A♣} diamonds {A♦} hearts {A♥} other {A♠}}',
          { suit: suitOf(home) },
        ],
    },
  },
  signs({ options: { deal }, vars: { builds } }) {
    const left = MOST_BUILDS - builds;
    return [
      // The number is a name, so it gets no separator.
      deal > 0 && ['Deal {deal}', { deal: String(deal) }],
      ['{builds, plural, one {# move} other {# moves}}', { builds }],
      left <= FEW_BUILDS && ['{left, plural, one {# move left} other {# moves left}}', { left }],
    ];
  },
  unit: CARDS_HOME,
  moves: {
    build: {
      label: 'Move',
      prompt: (t, me, { card }) => (card ? 'Choose where it goes.' : 'Move a card.'),
      // A card has only one home, so its number would tell nothing.
      told: 'moves {card} {to, select, home {home} other {to {to}}}',
    },
    giveUp: { label: 'Give up', prompt: 'No move is left.', told: 'gives up' },
  },
  options: {
    deal: {
      label: 'Deal number',
      meaning: 'Microsoft’s deal of that number, or 0 for a shuffled one.',
      min: 0,
      max: 1_000_000,
    },
    cells: { label: 'Free cells', meaning: 'How many cells are in use.', min: 1, max: 4 },
    autoHome: {
      label: 'Send safe cards home',
      meaning: 'Cards that the columns no longer need go home by themselves.',
    },
    bySuit: {
      label: 'Baker’s Game',
      meaning: 'Columns are built in one suit, not in alternating colours.',
    },
  },
};
