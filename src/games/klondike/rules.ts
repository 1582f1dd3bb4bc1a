// Klondike, for one. Build seven columns down in alternating colours, with the help of the stock, to uncover their
// face-down cards. The game is won when all 52 are on the four homes, which go up by suit from the ace.
import type { Card } from '../../index.js';
import { defineGame, several, shared, type Table, type Zone } from '../../kit/index.js';
import { heightOf } from '../common/ace-low.js';
import {
  alternatesDown,
  isColumn,
  isHome,
  isWon,
  lose,
  runFrom,
  slotsOf,
  win,
} from '../common/patience.js';
import { options, type KlondikeOptions } from './options.js';
import { optionsOf, redealsEmptyWaste } from './version-1.js';

const zones = {
  stock: shared('nobody'),
  waste: shared('all'),
  home: several(4, 'all'),
  column: several(7, 'nobody', 'column'),
};
const vars = {
  /** How many are left. It is null with no limit, and a position that leaves it out has them all. */
  redeals: null as number | null,
};
export type Klondike = Table<typeof zones, typeof vars, KlondikeOptions>;

export const homesOf = (t: Klondike): Zone[] => slotsOf(t.home, 4);
export const columnsOf = (t: Klondike): Zone[] => slotsOf(t.column, 7);

/** Null for no limit. */
export function redealsLeft(t: Klondike): number | null {
  const { passes } = optionsOf(t);
  return passes === 0 ? null : (t.vars.redeals ?? passes - 1);
}

/** Any ace starts any empty home. */
export const fitsHome = (card: Card, { size, top }: Zone): boolean =>
  heightOf(card) === size + 1 && (!top || top.suit === card.suit);

/** Only a king fills an empty column. */
export const fitsColumn = (card: Card, { top }: Zone): boolean =>
  top ? alternatesDown(card, top) : card.rank === 'K';

const movableCards = (t: Klondike): Card[] => [
  ...t.waste.cards.slice(-1),
  ...columnsOf(t).flatMap((column) => column.faceUp),
  ...(optionsOf(t).fromHome ? homesOf(t).flatMap((home) => home.top ?? []) : []),
];

/** Where a movable card lies. */
export const sourceOf = (t: Klondike, card: Card): Zone =>
  [...columnsOf(t), ...homesOf(t)].find((zone) => zone.has(card)) ?? t.waste;

export const rules = defineGame({
  id: 'klondike',
  version: 2,
  players: 1,
  options,
  zones,
  vars,
  setup(t) {
    columnsOf(t).forEach((column, slot) => {
      t.stock.draw(slot, column);
      t.stock.draw(1, column, 'face-up');
    });
    t.vars.redeals = redealsLeft(t);
  },
  moves: (move) => ({
    turn: move
      .when((t) => t.stock.size > 0)
      .do((t, me) => {
        const cards = t.stock.draw(optionsOf(t).draw, t.waste);
        t.say(['turns up {cards}', { cards }], me);
      }),
    redeal: move
      .when((t) => t.stock.size === 0 && (t.waste.size > 0 || redealsEmptyWaste(t)))
      .when((t) => (redealsLeft(t) ?? Infinity) > 0)
      .do((t) => {
        t.waste.draw(52, t.stock);
        const left = redealsLeft(t);
        if (left !== null) t.vars.redeals = left - 1;
      }),
    build: move
      .card('card', movableCards)
      .zone('to', (t) => [...homesOf(t), ...columnsOf(t)])
      .rule(
        'It does not fit there. A home starts with an ace, and goes up in its suit.',
        (t, me, { card, to }) => !isHome(to) || fitsHome(card, to),
      )
      .rule(
        'It does not fit there. Only a king may fill an empty column.',
        (t, me, { card, to }) => !isColumn(to) || to.size > 0 || fitsColumn(card, to),
      )
      .rule(
        'It does not fit there. A card goes on one that is one rank higher, and of the other colour.',
        (t, me, { card, to }) => !isColumn(to) || fitsColumn(card, to),
      )
      .rule(
        'Only an uncovered card can go home.',
        (t, me, { card, to }) => !isHome(to) || sourceOf(t, card).top === card,
      )
      .rule(
        'A card cannot go from one home to another.',
        (t, me, { card, to }) => !isHome(to) || !isHome(sourceOf(t, card)),
      )
      .do((t, me, { card, to }) => {
        const from = sourceOf(t, card);
        from.move(runFrom(card, from), to, 'face-up');
        if (from.top && from.faceUp.length === 0) from.turnUp(from.top);
        if (isWon(t)) win(t);
      }),
    giveUp: move.lastResort().do(lose),
  }),
});
