// The ace of spades and the jester. They load with the courts.
import { GOLD, INKS, PAPER, rosette } from '../paper.js';
import { circle, filled, placed, stroked, svg } from '../svg.js';

/** The parts, and their mirror image. */
const symmetric = (...parts: SVGElement[]): SVGElement[] => [
  ...parts,
  svg('g', { transform: 'scale(-1 1)' }, ...parts.map((part) => part.cloneNode(true))),
];

/** The middle of the ace of spades. */
export function ornateSpade(): SVGElement {
  const body =
    'M0-38C7-22 29-12 29 5 29 20 11 24 3 13Q4 26 12 31H-12Q-4 26-3 13C-11 24-29 20-29 5-29-12-7-22 0-38Z';
  return placed(
    50,
    72,
    1,
    filled(body),
    ...symmetric(
      stroked('M0-31C8-18 26-10 26 5 26 17 11 20 5 10', 0.7, PAPER),
      stroked('M0 13C3 4 9 3 12 8S22 12 22 4C22-3 13-3 14 2Q16 5 18 3', 0.9, GOLD),
      filled('M10-5Q12-11 17-8 14-4 10-5ZM4-14Q4-19 8-17 8-14 4-14Z', GOLD),
      stroked('M0 35C8 35 12 39 18 36S21 27 17 29Q15 32 18 32.5', 0.9),
      stroked('M3-40C8-48 16-42 13-38Q10-36 9.5-39', 0.9),
    ),
    placed(0, -4, 1, filled(rosette(8, 8.5, 0.42), PAPER), filled(circle(0, 0, 2), GOLD)),
    filled('M0-24 2-19 0-14-2-19ZM0 18 1.7 23 0 28-1.7 23Z', GOLD),
    filled('M0 37 2.5 41 0 45-2.5 41ZM0-51 2-47 0-43-2-47Z'),
  );
}

/** The middle of a joker: a jester in the card's colour and gold. */
export function jester(): SVGElement {
  const outlined = (d: string, colour = 'currentColor'): SVGElement =>
    svg('path', { d, style: `fill:${colour};stroke:${INKS.black};stroke-width:.8` });
  return placed(
    50,
    67,
    0.95,
    ...symmetric(
      outlined('M0 14H13Q24 17 31 28 20 25 12 28Z'),
      outlined('M0 16H11Q19 26 18 39 9 32 0 30Z', GOLD),
      outlined(circle(32, 30, 2.8), GOLD),
      outlined(circle(18.5, 41, 2.8)),
    ),
    outlined('M-7 18Q-9 32 0 44 9 32 7 18Z'),
    outlined(circle(0, 46, 2.8), GOLD),
    outlined('M-15-8C-17 10-9 23 0 23S17 10 15-8Z', '#fde6cf'),
    outlined('M-10-12C-13-30-4-50 13-47 5-40 11-26 10-12Z', GOLD),
    outlined(circle(15.5, -46, 3.2)),
    ...symmetric(
      outlined('M0-10C4-34 33-40 35-12 27-22 18-19 16-6Z'),
      outlined(circle(35, -9, 3.2), GOLD),
      filled(circle(9.5, 8, 3), '#f2a08f'),
      filled(circle(6, 2, 1.5), INKS.black),
      stroked('M3-2Q7-5 10-1M0 8.5Q2 8.5 2.5 7', 0.8, INKS.black),
    ),
    outlined('M-7.5 11Q0 14 7.5 11 5 18.5 0 18.5T-7.5 11Z', '#fff'),
    outlined('M-17-5Q0-11 17-5V-10Q0-16-17-10Z', GOLD),
  );
}
