// The colours and the shapes that all cards share. A card is drawn on a grid of 100 by 140.
import { placed, svg } from './svg.js';

/** The colour of a blank card. */
export const PAPER = 'var(--cardtable-card,#fffdf8)';
/** The inks of the classic pack. */
export const INKS = {
  red: 'var(--cardtable-red,#c2162b)',
  black: 'var(--cardtable-black,#1b1d24)',
};
/** For crowns, bells and ornaments. */
export const GOLD = '#efb93c';

/** A rounded rectangle that keeps `margin` from each edge of the card. */
export const panel = (margin: number, style: string): SVGElement =>
  svg('rect', {
    x: margin,
    y: margin,
    width: 100 - 2 * margin,
    height: 140 - 2 * margin,
    rx: 8 - margin / 2,
    style,
  });

/** The parts, and a copy of them for someone who holds the card the other way up. */
export const bothWays = (...parts: SVGElement[]): SVGElement[] => [
  ...parts,
  placed(100, 140, -1, ...parts.map((part) => part.cloneNode(true) as SVGElement)),
];

/** The path of `count` petals around the origin. */
export const rosette = (count: number, radius: number, spread: number): string =>
  Array.from({ length: count }, (_, petal) => {
    const point = (turn: number): string => {
      const angle = (2 * Math.PI * (petal + turn)) / count;
      return `${(radius * Math.sin(angle)).toFixed(1)} ${(radius * Math.cos(angle)).toFixed(1)}`;
    };
    return `M0 0Q${point(-spread)} ${point(0)}Q${point(spread)} 0 0`;
  }).join('');
