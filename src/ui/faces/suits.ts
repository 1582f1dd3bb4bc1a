// The suit signs of each pack. Each is about 20 wide and centred on the origin.
import type { Suit } from '../../index.js';
import type { Preferences } from '../preferences.js';
import { GOLD, INKS } from './paper.js';
import { circle, filled, picture, placed, stroked } from './svg.js';

/** The kind of pack that the player chose. */
export type Pack = Preferences['pack'];

const GREEN = '#15733a';
const STEM = 'Q1.5 8.5 4 11H-4Q-1.5 8.5-1.2 4.6';

const FRENCH: Record<Suit, string> = {
  hearts: 'M0 10.5C-3 5-10 1-10-4.5A5.2 5.2 0 0 1 0-6 5.2 5.2 0 0 1 10-4.5C10 1 3 5 0 10.5Z',
  diamonds: 'M0-11.5Q4-5 9 0 4 5 0 11.5-4 5-9 0-4-5 0-11.5Z',
  spades: `M0-11C3-6 9.5-2.5 9.5 2.5A4.4 4.4 0 0 1 1.2 4.6${STEM}A4.4 4.4 0 0 1-9.5 2.5C-9.5-2.5-3-6 0-11Z`,
  clubs: `M-2.4-1.8A4.8 4.8 0 1 1 2.4-1.8 4.7 4.7 0 1 1 1.2 4.6${STEM}A4.7 4.7 0 1 1-2.4-1.8Z`,
};

/** Acorns, leaves, hearts and bells, in place of clubs, spades, hearts and diamonds. */
const GERMAN: Record<Suit, () => SVGElement[]> = {
  clubs: () => [
    filled('M-6 2C-7-6-3-9 0-11.5 3-9 7-6 6 2Z', '#c9791c'),
    filled('M0-11.5C3-9 7-6 6 2H0Z', '#9c5212'),
    filled('M-8 2Q-8 0 0 0T8 2Q8 8 1 8.5L2 11.5H-2L-1 8.5Q-8 8-8 2Z'),
    stroked('M-5 3l1.7 2 1.6-2L0 5l1.7-2 1.6 2L5 3', 0.8, GOLD),
  ],
  spades: () => [
    filled('M0-11.5C2-7 9.5-4 9.5 2Q9 9 1 7L1.5 11.5H-1.5L-1 7Q-9 9-9.5 2C-9.5-4-2-7 0-11.5Z'),
    filled('M0-9.5C-3-6-8.5-3-8.5 2Q-8 7.5 0 5.8Z', '#6db544'),
    stroked('M0 4.5-6 1M0 .5-4-2.5', 0.8),
    stroked('M.4 4.3 6 1M.4 .3 4-2.5', 0.8, '#6db544'),
  ],
  hearts: () => [
    filled(FRENCH.hearts),
    filled('M0 10.5C-3 5-10 1-10-4.5A5.2 5.2 0 0 1 0-6Z', '#f656'),
    stroked('M-7.5-4.5Q-7-7-4.5-7', 1, '#fffb'),
  ],
  diamonds: () => [
    filled(circle(0, 0, 9.3) + circle(0, -9.5, 2) + circle(0, 9.5, 2)),
    filled(circle(0, 0, 8.3), GOLD),
    filled('M-8.2-2Q0-4 8.2-2V1.5Q0-.5-8.2 1.5Z', INKS.red),
    stroked('M0 4V8', 1.2),
    filled(circle(0, 3.8, 1.5)),
  ],
};

const SPECIAL_INKS: Partial<Record<Pack, Partial<Record<Suit, string>>>> = {
  'four-colour': { clubs: GREEN, diamonds: '#1257c9' },
  german: { clubs: '#43290f', spades: GREEN, diamonds: '#9a5b00' },
};

/** The colour of a suit's signs and indices. */
export const inkOf = (suit: Suit, pack: Pack): string =>
  SPECIAL_INKS[pack]?.[suit] ?? (suit === 'hearts' || suit === 'diamonds' ? INKS.red : INKS.black);

/** A suit sign at a place on a card, whose colour must be the suit's ink. */
export const pipOf = (suit: Suit, pack: Pack, x: number, y: number, scale: number): SVGElement =>
  placed(x, y, scale, ...(pack === 'german' ? GERMAN[suit]() : [filled(FRENCH[suit])]));

/** A lone suit sign in its ink, which fills its parent. It is meant for a light ground. */
export const suitShape = (suit: Suit, pack: Pack = 'classic'): SVGElement =>
  picture('-12 -12 24 24', `color:${inkOf(suit, pack)}`, pipOf(suit, pack, 0, 0, 1));
