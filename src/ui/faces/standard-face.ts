// The faces of the 52 cards and the jokers. Rank and suit show in the left 30% of a card, and also in its top 25%.
import type { Card, CardLike, Rank } from '../../index.js';
import { hasUsualFace, jokerLike } from '../../look/faces.js';
import { loadedCourts } from './load-courts.js';
import { GOLD, bothWays } from './paper.js';
import { pipOf, type Pack } from './suits.js';
import { filled, placed, stroked, svg, text } from './svg.js';

/** Lines 22 high. Unlike text they fit the corner on every device, and need no new layout as a flying card changes size. */
const RANK_SHAPES: Record<Rank, string> = {
  A: 'M-7.5 22 0 0 7.5 22M-5 16H5',
  2: 'M-7 6C-7-2 7-2 7 6 7 12-6 15-7 22H7',
  3: 'M-6 0H6L-1 8.5C10 8 9 22 0 22Q-5 22-7 18',
  4: 'M4 22V0L-8 16H8',
  5: 'M6 0H-5L-6 10C0 5 7 9 7 15 7 23-4 24-7 18',
  6: 'M4 0Q-7 1-7 15A7 7 0 0 0 7 15 7 7 0 0 0-7 15',
  7: 'M-7 0H7Q-1 10-2 22',
  8: 'M0 10C-8 10-8 0 0 0S8 10 0 10C-9.5 10-9.5 22 0 22S9.5 10 0 10',
  9: 'M-4 22Q7 21 7 7A7 7 0 0 0-7 7 7 7 0 0 0 7 7',
  10: 'M-8 0V22M-1.5 5a5 5 0 0 1 10 0V17a5 5 0 0 1-10 0Z',
  J: 'M0 0H5V16A6 6 0 0 1-7 16',
  Q: 'M-7 7A7 7 0 0 1 7 7V15A7 7 0 0 1-7 15ZM1 15 8 23',
  K: 'M-6 0V22M7 0-6 14M-1 9 7 22',
};

/** The heights of the pips in each outer column, and in the middle one. */
// prettier-ignore
const PIPS: Partial<Record<Rank, [outer: number[], middle: number[]]>> = {
  2: [[], [-1, 1]],
  3: [[], [-1, 0, 1]],
  4: [[-1, 1], []],
  5: [[-1, 1], [0]],
  6: [[-1, 0, 1], []],
  7: [[-1, 0, 1], [-0.5]],
  8: [[-1, 0, 1], [-0.5, 0.5]],
  9: [[-1, -0.33, 0.33, 1], [0]],
  10: [[-1, -0.33, 0.33, 1], [-0.67, 0.67]],
};

/** These stand in for the courts until they have come. */
const HEADGEAR: Partial<Record<Rank, string>> = {
  K: 'M-19 8V-10L-9-1 0-15 9-1 19-10V8Z',
  Q: 'M-15 8L-20-7Q-13 2-10-11-5 0 0-14 5 0 10-11 13 2 20-7L15 8Z',
  J: 'M-19 8Q-19-8-2-7 5-17 19-15 12-11 10-5 18-1 18 8Z',
};

const STAR = 'M0-11 3.2-3.6 11-3.4 5 2 7 10 0 5.6-7 10-5 2-11-3.4-3.2-3.6Z';

/** Whether a card looks different once the courts have come. */
export const hasPicture = (card: CardLike): boolean =>
  jokerLike(card) !== undefined || (hasUsualFace(card) && /^([JQK]|AS)/.test(card.code));

/** What a card of the usual pack shows, in the current colour. */
export function standardFace(card: Card, isSmall: boolean, pack: Pack): SVGElement[] {
  const { rank, suit } = card;
  const pip = (x: number, y: number, scale: number): SVGElement => pipOf(suit, pack, x, y, scale);
  const [headgear, layout] = [HEADGEAR[rank], PIPS[rank]];
  const art = loadedCourts()?.pictureOf(card, isSmall, pack);
  const index = stroked(RANK_SHAPES[rank], isSmall ? 4.6 : 4);
  // The rank is in the element's text, though it is drawn.
  const label = svg('desc', {}, rank);

  if (isSmall)
    return [
      label,
      ...(art ?? [pip(63, 100, 2.8)]),
      placed(17, 7, 1.2, index),
      pip(17, 55, 1.3),
      pip(79, 20, 1.4),
    ];

  const corners = bothWays(placed(13.5, 8, 0.94, index), pip(13.5, 43.5, 0.83));
  if (layout) {
    const [outer, middle] = layout;
    // The fewer the rows, the larger the pips.
    const size = [1.25, 1.25, 1.1, 1.02, 0.92][outer.length] as number;
    const column = (x: number, heights: number[]): SVGElement[] =>
      heights.map((height) => pip(x, 70 + 47 * height, height > 0 ? -size : size));
    return [label, ...corners, ...column(36, outer), ...column(50, middle), ...column(64, outer)];
  }
  const plain = (): SVGElement[] =>
    headgear
      ? bothWays(placed(50, 52, 1.1, filled(headgear, GOLD), stroked(headgear, 1.5)))
      : [pip(50, 70, 2.4)];
  // With no pips at the top, these need a sign there for when they are covered from below.
  const top = pip(88.5, 15, 0.76);
  return [label, ...(art ?? plain()), ...corners, ...(headgear ? bothWays(top) : [top])];
}

/** What a joker shows, in the current colour. */
export function jokerFace(isSmall: boolean): SVGElement[] {
  const corner = placed(16, 18, isSmall ? 1.25 : 1.05, filled(STAR));
  const art = loadedCourts()?.jester() ?? placed(50, 66, 2.6, filled(STAR));
  return [art, corner, text('JOKER', 50, 130, 14, 60)];
}
