import { createGame, createRandom } from 'cardtable';
import { cleaver } from 'cardtable/cleaver';
import { codes } from '../../support/helpers.js';

/** The centre as three rows, 4 down to 2, with '.' for an empty cell and '5S/5H' for 5♠ on 5♥. */
export function centre(diagram) {
  const cells = diagram
    .trim()
    .split(/\s+/)
    .map((stack, i) => ['bcd'[i % 3] + (4 - Math.floor(i / 3)), stack]);
  return Object.fromEntries(
    cells
      .filter(([, stack]) => stack !== '.')
      .map(([cell, stack]) => [cell, codes(stack).reverse()]),
  );
}

/** A game from a diagram, in which black holds `hand`. */
export function table(diagram, hand, rest = {}, options = {}) {
  const board = typeof diagram === 'string' ? centre(diagram) : diagram;
  return createGame(cleaver, { options, position: { board, hands: [codes(hand), []], ...rest } });
}

export const place = (card, cell) => ({ type: 'place', card, cell });
export const barricade = (cell) => ({ type: 'barricade', cell });

/** Options drawn from the seed. */
export function randomCleaverSettings(seed) {
  const { int, pick } = createRandom(`cleaver ${seed}`);
  const options = {
    barricades: pick([0, int(9)]),
    seer: pick([true, false]),
    handSize: pick([1, 2]),
    firstPlayer: int(2),
    whenBlocked: pick(['end', 'pass']),
    shortDiagonals: pick([true, false]),
  };
  return { players: 2, options, seed };
}
