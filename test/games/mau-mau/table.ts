import { createGame } from 'cardtable';
import { mauMau } from 'cardtable/mau-mau';
import { codes, times } from '../../support/helpers.js';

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

/** What a table is given of the game, with the seats named A, B, C and so on. */
export const sceneOf = (game, seat = null, picked = []) => ({
  seat,
  seats: times(game.players, (at) => ({ name: 'ABCDEFGHIJ'[at] })),
  view: game.view(seat),
  legalMoves: game.legalMoves(seat),
  events: game.events(seat),
  turn: game.turn,
  result: game.result,
  picked,
});

export const handSizes = (game) => game.position().hands.map((hand) => hand.length);
