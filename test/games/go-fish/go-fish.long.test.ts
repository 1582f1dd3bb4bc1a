import { readFileSync } from 'node:fs';
import { loadGame } from 'cardtable';
import { goFish } from 'cardtable/games';
import { expect, it } from 'vitest';
import { goFish as example } from '../../../examples/games/go-fish.js';
import { hasEachCardOnce } from '../melds/support.js';
import { expectVersion1, playedOut, uncovered } from '../support.js';

const TABLES = [
  [2, {}],
  [2, { pairs: true, refill: 7 }],
  [3, { luckyDraw: false, refill: 5 }],
  [4, { askedGoesNext: true }],
  [5, { pairs: true, refill: 2, askedGoesNext: true }],
  [6, {}],
];

/** No hand has a book, or is empty before the stock is. */
function isSettled({ zones: { hand, stock } }, bookSize) {
  const alike = (cards, code) => cards.filter((other) => other[0] === code[0]);
  const hasBook = (cards) => cards.some((code) => alike(cards, code).length >= bookSize);
  return hand.every((cards) => !hasBook(cards) && (cards.length > 0 || stock.length === 0));
}

it('conforms at every size of table', () => {
  const settings = TABLES.map(([players, options]) => ({
    players,
    options,
    games: 2,
    invariant: (position) =>
      hasEachCardOnce(position) && isSettled(position, options.pairs ? 2 : 4),
  }));
  expect(uncovered(goFish, settings)).toEqual([]);
});

it.each(TABLES)(
  'is played to the last book by the quick move, for %i with %j',
  async (players, options) => {
    for (const seed of [1, 2, 3]) {
      const { result } = await playedOut(goFish, { players, seed, options });
      expect(result.scores.reduce((sum, books) => sum + books)).toBe(options.pairs ? 26 : 13);
    }
  },
);

it.each([2, 3, 4, 5, 6])('replays a whole game of version 1 for %i', (players) => {
  expectVersion1(goFish, example, { players, moves: 1000 });
  expectVersion1(goFish, example, { players, seed: 2, moves: 60, restartEvery: 11 });
});

it('replays the kept save of version 1', () => {
  const { save, end, result } = JSON.parse(readFileSync('test/saves/kit/go-fish.json', 'utf8'));
  const game = loadGame(goFish, save);
  expect(game.position()).toMatchObject(end);
  expect(game.result).toEqual(result);
});
