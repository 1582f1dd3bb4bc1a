// What Klondike and FreeCell have in common: columns that are built down, and four homes that are built up from the ace.
import type { Card } from '../../index.js';
import type { Zone } from '../../kit/index.js';
import { heightOf } from './ace-low.js';
import { sum } from './lists.js';

/** The part of a patience's table that decides its end. */
interface Patience {
  home(slot: number): Zone;
  end(scores: number[], winners?: number[]): void;
}

/** The height of a king, and so the size of a full home. */
export const KING = 13;

/** Whether `card` is one rank lower than `other`, with the ace low. */
export const isOneBelow = (card: Card, other: Card): boolean =>
  heightOf(card) + 1 === heightOf(other);

/** Whether `card` goes on `under` in a column of alternating colours. */
export const alternatesDown = (card: Card, under: Card): boolean =>
  card.color !== under.color && isOneBelow(card, under);

/** The first so many slots of a zone, as in `slotsOf(t.column, 7)`. */
export function slotsOf<Slot>(zone: (slot: number) => Slot, count: number): Slot[] {
  const slots: Slot[] = [];
  for (let slot = 0; slot < count; slot++) slots.push(zone(slot));
  return slots;
}

/** Whether the zone is one of the homes. */
export const isHome = (zone: Zone): boolean => zone.place.zone === 'home';
/** Whether the zone is one of the columns. */
export const isColumn = (zone: Zone): boolean => zone.place.zone === 'column';

/** The card, and all that lie on it. */
export const runFrom = (card: Card, { cards }: Zone): Card[] => cards.slice(cards.indexOf(card));

/** Whether all 52 cards are home. */
export const isWon = (t: Patience): boolean =>
  slotsOf(t.home, 4).every((home) => home.size === KING);

/** Ends the game as won, with a point for each card. */
export const win = (t: Patience): void => t.end([52]);

/** Ends the game with no winner, and a point for each card at home. */
export const lose = (t: Patience): void =>
  t.end([sum(slotsOf(t.home, 4).map((home) => home.size))], []);

/** The `unit` of a patience's score. */
export const CARDS_HOME = '{n, plural, one {# card} other {# cards}} home';
