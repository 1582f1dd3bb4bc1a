import { readFileSync } from 'node:fs';
import { loadGame } from 'cardtable';
import { cheat } from 'cardtable/games';
import { expect, it } from 'vitest';
import { cheat as example } from '../../../examples/games/cheat.js';
import { expectVersion1, playedOut, uncovered } from '../support.js';

function invariant({ zones }) {
  const cards = Object.values(zones).flat(2);
  return cards.length === 52 && new Set(cards).size === 52;
}

it('conforms at every size of table, with every move made', () => {
  const settings = [
    [3, 'up'],
    [4, 'near'],
    [5, 'any'],
    [6, 'up'],
  ].map(([players, ranks]) => ({
    invariant,
    players,
    games: 1,
    options: { ranks, maxClaims: 12 },
  }));
  expect(uncovered(cheat, settings)).toEqual([]);
});

it.each(['up', 'near', 'any'])(
  'is won by the quick move before the limit, with ranks %s',
  async (ranks) => {
    const game = await playedOut(cheat, { players: 4, seed: 1, options: { ranks } });
    expect(game.result.scores).toContain(0);
  },
);

it.each([3, 4, 5, 6])('replays version 1 for %i', (players) => {
  expectVersion1(cheat, example, { players, moves: 40 });
  expectVersion1(cheat, example, { players, seed: 2, moves: 40, restartEvery: 7 });
});

it('replays the kept save of version 1', () => {
  const { save, end, result } = JSON.parse(readFileSync('test/saves/kit/cheat.json', 'utf8'));
  const game = loadGame(cheat, save);
  expect(game.position()).toMatchObject(end);
  expect(game.result).toEqual(result);
});
