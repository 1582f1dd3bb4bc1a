import { createGame } from 'cardtable';
import { mauMau } from 'cardtable/mau-mau';
import { codes } from '../../support/helpers.js';

/** A game from a diagram. Unless told otherwise, the stock is four low clubs. */
export function table(
  { hands, pile, stock = '6C 5C 4C 3C', ...rest },
  options = {},
  rules = mauMau,
) {
  const position = {
    hands: hands.map((hand) => codes(hand)),
    pile: codes(pile),
    stock: codes(stock),
    ...rest,
  };
  return createGame(rules, {
    players: hands.length,
    seed: 'test',
    options: { packSize: 52, ...options },
    position,
  });
}

export const play = (card, extra = {}) => ({ type: 'play', card, ...extra });
export const DRAW = { type: 'draw' };
export const PASS = { type: 'pass' };
export const LAY_DOWN = { type: 'layDown' };
export const PRESETS = ['balkan', 'german', 'prsi', 'crazy-eights'];

export const handSizes = (game) => game.position().hands.map((hand) => hand.length);
