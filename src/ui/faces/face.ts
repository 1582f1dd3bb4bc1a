// Card faces, drawn on a grid of 100 by 140. They need no style sheet, so they can be used outside a table.
import { Card, HIDDEN, type CardCode, type CardLike, type Rank, type Suit } from '../../index.js';
import { guessFace, hasUsualFace, jokerLike, type FullFace } from '../../look/faces.js';
import type { Preferences } from '../preferences.js';

const PAPER = 'var(--cardtable-card, #fffdf8)';
const BACK = 'var(--cardtable-back, #1e4b8f)';
const INKS = { red: 'var(--cardtable-red, #c2162b)', black: 'var(--cardtable-black, #1b1d24)' };
const OTHER_INKS = ['#8a5a00', '#6b2fa0', '#0b6e4f', '#b3261e', '#1459b8'];
const GOLD = '#e0a82e';

/** Each about 20 wide and centred on the origin. */
const SUIT_SHAPES: Record<Suit, string> = {
  hearts: 'M0 10C-3 5-10 1-10-4.5A5.2 5.2 0 0 1 0-6 5.2 5.2 0 0 1 10-4.5C10 1 3 5 0 10Z',
  diamonds: 'M0-11Q4-5 8.5 0 4 5 0 11-4 5-8.5 0-4-5 0-11Z',
  spades:
    'M0-11C3-6 10-2.5 10 2.5A4.7 4.7 0 0 1 1.2 4.6Q1.5 8.5 4 11H-4Q-1.5 8.5-1.2 4.6A4.7 4.7 0 0 1-10 2.5C-10-2.5-3-6 0-11Z',
  clubs:
    'M-3.2-2A5 5 0 1 1 3.2-2 5 5 0 1 1 1.2 4.6Q1.5 8.5 4 11H-4Q-1.5 8.5-1.2 4.6A5 5 0 1 1-3.2-2Z',
};

const STAR = 'M0-11 3.2-3.6 11-3.4 5 2 7 10 0 5.6-7 10-5 2-11-3.4-3.2-3.6Z';

const HEADGEAR: Partial<Record<Rank, string>> = {
  K: 'M-19 8V-10L-9-1 0-15 9-1 19-10V8Z',
  Q: 'M-15 8L-20-7Q-13 2-10-11-5 0 0-14 5 0 10-11 13 2 20-7L15 8Z',
  J: 'M-19 8Q-19-8-2-7 5-17 19-15 12-11 10-5 18-1 18 8Z',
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

function svg(
  tag: string,
  { style, ...attributes }: Record<string, string | number>,
  ...children: (Node | string)[]
): SVGElement {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  // A strict content security policy allows this, and not the attribute.
  if (style) element.style.cssText = String(style);
  element.append(...children);
  return element;
}

const shape = (d: string, x: number, y: number, scale: number): SVGElement =>
  svg('path', { d, transform: `translate(${x} ${y}) scale(${scale})` });

/** Text centred on `x`, and squeezed if it would be wider than `room`. */
function text(words: string, x: number, y: number, size: number, room: number): SVGElement {
  const isTooWide = 0.62 * size * words.length > room;
  const squeezed = { textLength: room, lengthAdjust: 'spacingAndGlyphs' };
  return svg('text', { x, y, 'font-size': size, ...(isTooWide && squeezed) }, words);
}

const panel = (): SVGElement =>
  svg('rect', { x: 33, y: 38, width: 60, height: 95, rx: 6, opacity: 0.07 });

function standardFace({ rank, suit }: Card, isSmall: boolean): SVGElement[] {
  const pip = (x: number, y: number, scale: number): SVGElement =>
    shape(SUIT_SHAPES[suit], x, y, scale);
  // The suit shows whether the card is covered from the right or from below.
  if (isSmall)
    return [
      text(rank, rank === '10' ? 26 : 21, 41, 46, 44),
      pip(19, 64, 1.45),
      pip(77, 25, 1.45),
      pip(63, 102, 2.6),
    ];

  const corner = [text(rank, 17, 30, 31, 27), pip(16, 47, 1.1)];
  const [headgear, layout] = [HEADGEAR[rank], PIPS[rank]];
  if (headgear) {
    const hat = shape(headgear, 63, 66, 1.15);
    hat.style.cssText = `fill:${GOLD};stroke:currentColor;stroke-width:1.5;stroke-linejoin:round`;
    return [...corner, panel(), hat, pip(63, 103, 1.9)];
  }
  if (!layout) return [...corner, pip(58, 88, 2.8)];
  const column = (x: number, heights: number[]): SVGElement[] =>
    heights.map((height) => pip(x, 94 + 30 * height, 0.86));
  return [...corner, ...column(40, layout[0]), ...column(59, layout[1]), ...column(78, layout[0])];
}

/** Whether a game's text is a colour and nothing more, so that it can go into a style. */
export const isColour = (value: string | undefined): boolean =>
  value !== undefined && CSS.supports('color', value);

/** A text that is too long for the corner runs down the edge, where it still shows when the card is covered. */
function cornerOf(words: string): SVGElement {
  if (words.length <= 3) return text(words, 18, 30, words.length === 3 ? 22 : 27, 28);
  const length = Math.min(120, 0.62 * 19 * words.length);
  const upright = text(words, 8 + length / 2, -9, 19, length);
  upright.setAttribute('transform', 'rotate(90)');
  return upright;
}

function ownFace({
  corner,
  centre = corner,
  color,
  image,
  lines = [],
}: FullFace): [ink: string, parts: SVGElement[]] {
  const colour = [color, ...lines].find(isColour);
  const hash = [...(lines[0] ?? corner)].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
  // A dark ink stays readable on paper. A browser that cannot mix colours keeps the first of the two.
  const ink = colour
    ? `${colour};color:color-mix(in srgb, ${colour} 70%, black)`
    : OTHER_INKS[hash % OTHER_INKS.length];

  const [middle, room] = corner.length > 3 ? [60, 66] : [50, 86];
  const shown = lines.slice(0, 3);
  const frame = svg('rect', { x: 5, y: 5, width: 90, height: 130, rx: 6, opacity: 0.1 });
  const picture = image
    ? svg('image', { href: image, x: middle - room / 2, y: 34, width: room, height: 98 })
    : text(centre, middle, 80, centre.length > 4 ? 22 : 44, room);
  const below = shown.map((line, index) =>
    text(line, middle, 112 + 17 * index - 8 * (shown.length - 1), 18, room),
  );
  return [ink as string, [frame, picture, cornerOf(corner), ...below]];
}

function back(): SVGElement[] {
  const lattice = 'M50 26 78 70 50 114 22 70ZM50 46 65 70 50 94 35 70Z';
  return [
    svg('rect', { x: 6, y: 6, width: 88, height: 128, rx: 5 }),
    svg('path', {
      d: `M13 13H87V127H13Z${lattice}`,
      style: 'fill:none;stroke:#fff;stroke-width:2;opacity:.45',
    }),
  ];
}

function inkAndParts(
  card: CardLike,
  isSmall: boolean,
  face: FullFace | undefined,
): [ink: string, parts: SVGElement[]] {
  if (card.code === HIDDEN) return [BACK, back()];
  if (face || !hasUsualFace(card)) return ownFace(face ?? guessFace(card));
  const joker = jokerLike(card);
  if (joker)
    return [
      INKS[joker.color],
      [shape(STAR, 17, 20, 1.2), shape(STAR, 50, 68, 2.8), text('JOKER', 50, 124, 20, 80)],
    ];
  const usual = Card.of(card.code as CardCode);
  return [INKS[usual.color], standardFace(usual, isSmall)];
}

/** How a card is drawn. */
export interface FaceSettings {
  /** A small card has a larger corner and no pips. */
  isSmall?: boolean;
  /** The face that its game gives it. */
  face?: FullFace;
  pack?: Preferences['pack'];
  back?: Preferences['back'];
}

/** Fetches the court cards, and gives whether `faceOf` now draws them. It never rejects. */
export const loadCourts = (): Promise<boolean> => Promise.resolve(false);

/** A lone suit sign in its ink, which fills its parent. */
export const suitShape: (suit: Suit, pack?: Preferences['pack']) => SVGElement = (suit) =>
  svg('svg', { viewBox: '-12 -12 24 24' }, shape(SUIT_SHAPES[suit], 0, 0, 1));

/** A card's face or back, which fills its parent. */
export function faceOf(card: CardLike, { isSmall = false, face }: FaceSettings = {}): SVGElement {
  const [ink, parts] = inkAndParts(card, isSmall, face);
  const paper = svg('rect', {
    x: 0.5,
    y: 0.5,
    width: 99,
    height: 139,
    rx: 8,
    style: `fill:${PAPER};stroke:#0005`,
  });
  const style = `display:block;width:100%;height:100%;color:${ink};fill:currentColor;font-family:system-ui,sans-serif;font-weight:700;text-anchor:middle`;
  return svg('svg', { viewBox: '0 0 100 140', 'aria-hidden': 'true', style }, paper, ...parts);
}
