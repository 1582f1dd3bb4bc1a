// What the tests of Gin Rummy, Rummy and Go Fish share.
import { createHost } from 'cardtable';
import { kitLook } from '../../../src/kit/look/kit-look.js';

export const take = (zone) => ({ type: 'take', from: { zone } });
export const discard = (card) => ({ type: 'discard', card });

export function hasEachCardOnce({ zones }) {
  const cards = Object.values(zones).flat(3);
  return cards.length === 52 && new Set(cards).size === 52;
}

function snapshotOf(game, seat) {
  const host = createHost(game);
  const { snapshot } = host.connect(seat);
  host.close();
  return snapshot;
}

/** What the table draws for a seat. */
export function layoutOf(rules, game, seat) {
  const look = kitLook(rules);
  return look.draw({ ...snapshotOf(game, seat), picked: [] }, look.words);
}

/** The first line of the last round's sheet, for a seat. */
export function headlineOf(rules, game, seat) {
  const look = kitLook(rules);
  const event = game.events(seat).findLast(({ type }) => type === 'round');
  return look.roundEnd(event, snapshotOf(game, seat), look.words).headline;
}
