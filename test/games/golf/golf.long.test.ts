import { readFileSync } from 'node:fs';
import { createGame, loadGame, playGame, randomBot } from 'cardtable';
import { golf } from 'cardtable/games';
import { quickBot } from 'cardtable/kit';
import { expect, it } from 'vitest';
import { golf as example } from '../../../examples/games/golf.js';
import { expectVersion1, playedOut, uncovered } from '../support.js';

const COUNTS = [2, 3, 4, 5, 6];

function invariant({ zones }) {
  const cards = Object.values(zones).flat(3);
  const arePlacesFull = zones.grid.flat().every((place) => place.length === 1);
  return arePlacesFull && cards.length === 52 && new Set(cards).size === 52;
}

it('conforms, with every move made', () => {
  const settings = COUNTS.map((players) => ({ players, invariant, games: 1 }));
  expect(uncovered(golf, settings)).toEqual([]);
});

it.each(COUNTS)(
  'is played through nine holes by the quick move, with %i seats',
  async (players) => {
    const game = await playedOut(golf, { players, seed: 1 });
    expect(game.events(null).filter(({ type }) => type === 'round')).toHaveLength(9);
  },
);

it.each([1, 2, 3])('is won by the quick move against random play, with seed %i', async (seed) => {
  const game = createGame(golf, { players: 2, seed });
  await playGame(game, [randomBot, quickBot(golf)]);
  expect(game.result.winners).toEqual([1]);
});

it.each([
  [2, undefined],
  [6, 13],
])('replays version 1 for %i seats, restarted every %s moves', (players, restartEvery) => {
  expectVersion1(golf, example, { players, restartEvery });
});

it('replays the kept save of version 1', () => {
  const { save, end, result } = JSON.parse(readFileSync('test/saves/kit/golf.json', 'utf8'));
  const game = loadGame(golf, save);
  expect(game.position()).toMatchObject(end);
  expect(game.result).toEqual(result);
});
