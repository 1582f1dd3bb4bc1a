// An animal's head, on a grid of 40 by 40 around the origin. Only its right half is described.
import { circle, filled, picture, stroked, svg } from './svg.js';

const DARK = '#223';
const POINTED = 'M2-8 13-17 13 0';
const ROUND = circle(10, -8, 5);
const CHEEKS = 'M0 6Q6 0 13 4 11 15 0 15';
const MUZZLE = circle(0, 8, 6);

type Animal = [fur: string, hue: number, ears: string, patch: string, isBird?: true];

/** Those of the seats' usual names. */
const ANIMALS: Record<string, Animal> = {
  Fox: ['#e72', 180, POINTED, CHEEKS],
  Owl: ['#864', 265, 'M3-8 14-13 12 0', circle(5, 1, 5.5), true],
  Hare: ['#a87', 110, 'M2-6Q1-20 8-19 12-17 8-5', MUZZLE],
  Lynx: ['#da4', 225, 'M3-8 9-14 10-18 13 0 17 10 8 12', MUZZLE],
  Wren: ['#b63', 75, 'M0-16 1-12 6-15 4-7H0', CHEEKS, true],
  Otter: ['#865', 205, circle(12, -3, 3), CHEEKS],
  Crow: ['#445', 45, 'M0-14 4-8H0', circle(5, 1, 3), true],
  Seal: ['#68a', 150, '', circle(2.5, 8, 4)],
  Bear: ['#743', 20, ROUND, MUZZLE],
  Wolf: ['#789', 335, POINTED, CHEEKS],
};

/** Any other name gets one of the animals, in colours of its own. */
function animalOf(name: string): Animal {
  if (Object.hasOwn(ANIMALS, name)) return ANIMALS[name] as Animal;
  let hash = 0;
  for (const letter of name) hash = Math.imul(hash ^ letter.charCodeAt(0), 2654435761) >>> 1;
  const [, , ...features] = Object.values(ANIMALS)[(hash >> 9) % 10] as Animal;
  const hue = (hash >> 16) % 360;
  return [`hsl(${hue + 150} 45% 52%)`, hue, ...features];
}

/** A round picture for a name, which fills its parent. The same name always gets the same one. */
export function avatarOf(name: string): SVGElement {
  const [fur, hue, ears, patch, isBird] = animalOf(name);
  const halves = (draw: () => SVGElement): SVGElement[] => [
    draw(),
    svg('g', { transform: 'scale(-1 1)' }, draw()),
  ];
  return picture(
    '-20 -20 40 40',
    `border-radius:50%;background:hsl(${hue} 70% 80%)`,
    ...halves(() => filled(ears, fur)),
    filled(circle(0, 3, 13), fur),
    ...halves(() => filled(patch, '#fed')),
    ...halves(() => filled(circle(5, 1, 1.9), DARK)),
    ...halves(() => filled(circle(5.5, 0.4, 0.6), '#fff')),
    ...(isBird
      ? [filled('M-3 5 0 3 3 5 0 11', '#fa1')]
      : [
          filled('M-2.5 5.5Q0 4 2.5 5.5L0 8.5', DARK),
          stroked('M-3 10Q-1 11.5 0 8 1 11.5 3 10', 0.8, DARK),
        ]),
  );
}
