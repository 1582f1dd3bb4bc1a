// What the tests of Klondike and FreeCell share.
import { times } from '../support/helpers.js';

const RANKS_UP = 'A 2 3 4 5 6 7 8 9 10 J Q K'.split(' ');

export const [cell, column, home] = ['cell', 'column', 'home'].map((zone) => (slot) => ({
  zone,
  slot,
}));

export const build = (card, to) => ({ type: 'build', card, to });

/** A home that has reached this card, as a diagram has it. */
export const upTo = (code) =>
  RANKS_UP.slice(0, RANKS_UP.indexOf(code.slice(0, -1)) + 1)
    .map((rank) => rank + code.at(-1))
    .join(' ');

/** The slots of a diagram, with empty ones to make up the count. */
export const padded = (slots, count) => times(count, (slot) => slots[slot] ?? '');

function hasEachCardOnce({ zones }) {
  const cards = Object.values(zones).flat(2);
  return cards.length === 52 && new Set(cards).size === 52;
}

/** Whether each card is there once, and each home runs up one suit from its ace. */
export const isSound = (position) =>
  hasEachCardOnce(position) &&
  position.zones.home.every(
    (cards) => cards.length === 0 || cards.join(' ') === upTo(cards.at(-1)),
  );
