import { createGame } from 'cardtable';
import { codes } from '../../support/helpers.js';

const toCodes = (text) => (Array.isArray(text) ? text.map(toCodes) : codes(text));

/** A kit game from a diagram of its zones, such as `{ stock: 'AS KH', hand: ['2C', ''] }`. */
export function table(rules, diagram, rest = {}, players = diagram.hand?.length) {
  const zones = Object.fromEntries(
    Object.entries(diagram).map(([name, text]) => [name, toCodes(text)]),
  );
  return createGame(rules, { players, seed: 'test', position: { zones, ...rest } });
}

export const play = (card) => ({ type: 'play', card });

/** The cards that the seat to move may play. */
export const playable = (game) =>
  game
    .legalMoves(game.turn)
    .map(({ card }) => card)
    .join(' ');

/** The scores of the round that ended last. */
export const lastScores = (game) =>
  game.events(null).findLast(({ type }) => type === 'round')?.scores;
