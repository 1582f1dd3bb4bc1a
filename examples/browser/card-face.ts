// Card faces, drawn on a 100 × 140 grid.
import type { Card, Rank, Suit } from 'cardtable';
import { svg } from './dom.js';

/** Each about 20 wide and centred on the origin. */
const SUIT_SHAPES: Record<Suit, string> = {
  hearts: 'M0 10C-3 5-10 1-10-4.5A5.2 5.2 0 0 1 0-6 5.2 5.2 0 0 1 10-4.5C10 1 3 5 0 10Z',
  diamonds: 'M0-11Q4-5 8.5 0 4 5 0 11-4 5-8.5 0-4-5 0-11Z',
  spades:
    'M0-11C3-6 10-2.5 10 2.5A4.7 4.7 0 0 1 1.2 4.6Q1.5 8.5 4 11H-4Q-1.5 8.5-1.2 4.6A4.7 4.7 0 0 1-10 2.5C-10-2.5-3-6 0-11Z',
  clubs:
    'M-3.2-2A5 5 0 1 1 3.2-2 5 5 0 1 1 1.2 4.6Q1.5 8.5 4 11H-4Q-1.5 8.5-1.2 4.6A5 5 0 1 1-3.2-2Z',
};

const HEADGEAR: Partial<Record<Rank, string>> = {
  K: 'M-19 8V-10L-9-1 0-15 9-1 19-10V8Z',
  Q: 'M-15 8L-20-7Q-13 2-10-11-5 0 0-14 5 0 10-11 13 2 20-7L15 8Z',
  J: 'M-19 8Q-19-8-2-7 5-17 19-15 12-11 10-5 18-1 18 8Z',
};

/** The heights of the pips in each outer column, and in the middle one. */
const PIPS: Partial<Record<Rank, [outer: number[], middle: number[]]>> = {
  2: [[], [-1, 1]],
  3: [[], [-1, 0, 1]],
  4: [[-1, 1], []],
  5: [[-1, 1], [0]],
  6: [[-1, 0, 1], []],
  7: [[-1, 0, 1], [-0.5]],
  8: [
    [-1, 0, 1],
    [-0.5, 0.5],
  ],
  9: [[-1, -1 / 3, 1 / 3, 1], [0]],
  10: [
    [-1, -1 / 3, 1 / 3, 1],
    [-2 / 3, 2 / 3],
  ],
};

const pip = (suit: Suit, x: number, y: number, scale: number): SVGElement =>
  svg('path', { d: SUIT_SHAPES[suit], transform: `translate(${x} ${y}) scale(${scale})` });

function picture({ rank, suit }: Card): SVGElement[] {
  const [headgear, layout] = [HEADGEAR[rank], PIPS[rank]];
  if (headgear) {
    return [
      svg('path', { d: headgear, transform: 'translate(63.5 64) scale(1.15)', class: 'headgear' }),
      pip(suit, 63.5, 102, 1.9),
    ];
  }
  if (!layout) return [pip(suit, 63.5, 85, 2.4)];
  const column = (x: number, heights: number[]): SVGElement[] =>
    heights.map((height) => pip(suit, x, 85 + 35 * height, 0.8));
  return [...column(47, layout[0]), ...column(63.5, layout[1]), ...column(80, layout[0])];
}

export const cardFace = (card: Card): SVGElement =>
  svg(
    'svg',
    { viewBox: '0 0 100 140', class: `face ${card.color}`, 'aria-hidden': 'true' },
    svg(
      'text',
      card.rank === '10'
        ? { x: 22, y: 31, textLength: 36, lengthAdjust: 'spacingAndGlyphs' }
        : { x: 18, y: 31 },
      card.rank,
    ),
    pip(card.suit, 17, 49, 1.2),
    svg('rect', { x: 34, y: 37, width: 59, height: 96, rx: 6, class: 'frame' }),
    ...picture(card),
  );
