import type { Preferences } from '../preferences.js';
import { GOLD, panel, rosette } from './paper.js';
import { circle, filled, placed, stroked } from './svg.js';

/** The back that the player chose. */
export type Back = Preferences['back'];

/** A tile is 10 by 10, and starts at its top left. */
const BACKS: Record<Back, [ground: string, line: string, tile: string, petals: number]> = {
  blue: [
    'var(--cardtable-back,#1e4b8f)',
    '#fff',
    'm5 0 5 5-5 5-5-5zm0 3.5 1.5 1.5-1.5 1.5-1.5-1.5z',
    8,
  ],
  red: ['#a51c2c', '#fff', 'm5 0q0 5 5 5-5 0-5 5 0-5-5-5 5 0 5-5', 12],
  green: ['#14583c', '#f6e7b4', 'q10 0 10 10-10 0-10-10m10 0q0 10-10 10 0-10 10-10', 6],
  black: ['#1d1f27', GOLD, 'm0 5 5-5 5 5-5 5zm5-5v10', 16],
};

/** What the back of a card shows. It is the same either way up. A small card has a coarser pattern. */
export function backFace(back: Back, isSmall: boolean): SVGElement[] {
  const [ground, line, tile, petals] = BACKS[back];
  const columns = isSmall ? 4 : 6;
  const tiles = Array.from(
    { length: 1.5 * columns * columns },
    (_, index) => `M${10 * (index % columns)} ${10 * Math.floor(index / columns)}${tile}`,
  );
  const pattern = stroked(tiles.join(''), 0.55, line);
  pattern.style.strokeOpacity = '.45';
  return [
    panel(4.5, `fill:${ground}`),
    placed(10, 10, 8 / columns, pattern),
    filled(circle(50, 70, 24), ground),
    stroked(`M10 10H90V130H10Z${circle(50, 70, 24)}${circle(50, 70, 21)}`, 1, line),
    placed(50, 70, 1, filled(rosette(petals, 18, 0.4), line), filled(circle(0, 0, 3.5), ground)),
  ];
}
