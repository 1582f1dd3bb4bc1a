import { createRandom, isCardGameError, parseCards } from 'cardtable';
import { expect } from 'vitest';

/** Codes from text such as 'AS KH'. */
export const codes = (text = '') => parseCards(text).map((card) => card.code);

/** The coded error that `action` throws. */
export function refusal(action) {
  try {
    action();
  } catch (error) {
    if (isCardGameError(error)) return error;
    throw error;
  }
  return expect.unreachable('Nothing was refused.');
}

/** The reason that a move is refused for, or its code if it has none; 'ok' if it is legal. */
export function judge(game, move, seat = game.turn) {
  const verdict = game.check(seat, move);
  return verdict.ok ? 'ok' : (verdict.reason ?? verdict.code);
}

/** Makes the moves, each for the seat whose turn it is. */
export function after(game, ...moves) {
  for (const move of moves) game.play(game.turn, move);
  return game;
}

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Expects the sample's mean within four standard errors of the theory. */
export function expectMean(values, expected) {
  const average = mean(values);
  const error = Math.sqrt(mean(values.map((value) => (value - average) ** 2)) / values.length);
  expect(Math.abs(average - expected)).toBeLessThanOrEqual(4 * error + 0.001);
}

/** What a bot is told when it is asked for this seat's move. */
export const inputFor = (game, seat = game.turn) => ({
  seat,
  view: game.view(seat),
  legalMoves: game.legalMoves(seat),
  random: createRandom('bot'),
});
