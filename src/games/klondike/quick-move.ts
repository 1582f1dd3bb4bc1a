// Uncover face-down cards, and play what the stock brings. Each build gets somewhere, so no card goes to and fro.
import { Card } from '../../index.js';
import type { QuickMoveOf, Zone } from '../../kit/index.js';
import { heightOf } from '../common/ace-low.js';
import { maxBy } from '../common/lists.js';
import { isHome } from '../common/patience.js';
import {
  columnsOf,
  fitsColumn,
  fitsHome,
  homesOf,
  sourceOf,
  type Klondike,
  type rules,
} from './rules.js';
import { optionsOf } from './version-1.js';

const faceDownIn = (zone: Zone): number => zone.size - zone.faceUp.length;

const canGoHome = (t: Klondike, card: Card): boolean =>
  homesOf(t).some((home) => fitsHome(card, home));

/** Whether the card lies on a face-up one that could go home. */
function isInTheWay(t: Klondike, card: Card, { faceUp }: Zone): boolean {
  const under = faceUp[faceUp.indexOf(card) - 1];
  return under !== undefined && canGoHome(t, under);
}

/** Whether another pass would turn up a card that fits somewhere. With the stock empty, the waste shows them all. */
function isWorthRedealing(t: Klondike): boolean {
  const { draw } = optionsOf(t);
  return t.waste.cards
    .filter((card, index) => (index + 1) % draw === 0)
    .some((card) => canGoHome(t, card) || columnsOf(t).some((column) => fitsColumn(card, column)));
}

export const quickMove: QuickMoveOf<typeof rules> = (t, me, moves) => {
  const builds = moves.flatMap((move) => {
    if (move.type !== 'build') return [];
    const card = Card.of(move.card);
    const from = sourceOf(t, card);
    return isHome(from) ? [] : { move, card, from, goesHome: move.to.zone === 'home' };
  });
  const uncovering = builds.filter(
    ({ card, from }) => card === from.faceUp[0] && faceDownIn(from) > 0,
  );
  const best =
    builds.find(({ card, goesHome }) => goesHome && heightOf(card) <= 2) ??
    maxBy(uncovering, ({ from }) => faceDownIn(from)) ??
    builds.find(({ goesHome }) => goesHome) ??
    builds.find(({ from }) => from === t.waste) ??
    builds.find(({ card, from }) => card === from.faceUp[0] && card.rank !== 'K');
  if (best) return best.move;

  if (t.stock.size > 0) return { type: 'turn' };
  if (moves.some(({ type }) => type === 'redeal') && isWorthRedealing(t)) return { type: 'redeal' };
  return builds.find(({ card, from }) => isInTheWay(t, card, from))?.move ?? { type: 'giveUp' };
};
