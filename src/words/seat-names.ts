// The names of seats that were given none. A host gives them out in English, and each reader gets them in their own language.
import type { Seat } from '../engine/types.js';
import { fillIn } from './placeholders.js';

export const ANIMALS = [
  'Fox',
  'Owl',
  'Hare',
  'Lynx',
  'Wren',
  'Otter',
  'Crow',
  'Seal',
  'Bear',
  'Wolf',
];

/** For the seats after those. */
export const NUMBERED_SEAT = 'Player {n}';

export const usualName = (seat: Seat): string =>
  ANIMALS[seat] ?? fillIn(NUMBERED_SEAT, { n: seat + 1 });
