import { readFileSync } from 'node:fs';
import { loadGame } from 'cardtable';
import { klondike } from 'cardtable/games';
import { expect, it } from 'vitest';
import { klondike as example } from '../../../examples/games/klondike.js';
import { times } from '../../support/helpers.js';
import { isSound } from '../patience.js';
import { expectVersion1, playedOut, uncovered } from '../support.js';

it('conforms, with every move made and every rule refusing', () => {
  const settings = [
    { invariant: isSound, games: 2 },
    { invariant: isSound, games: 1, options: { draw: 3, passes: 3, fromHome: false } },
  ];
  expect(uncovered(klondike, settings)).toEqual([]);
});

// Deals are won less often by threes, so that takes more of them.
it.each([
  [{}, 10],
  [{ draw: 3 }, 20],
  [{ passes: 3, fromHome: false }, 10],
])(
  'is played out by the quick move with %j, which wins some of %i deals',
  async (options, deals) => {
    const games = await Promise.all(times(deals, (seed) => playedOut(klondike, { seed, options })));
    expect(games.map(({ result }) => result.scores[0])).toContain(52);
  },
);

it.each([undefined, 13])('replays version 1, restarted every %s moves', (restartEvery) => {
  expectVersion1(klondike, example, { seed: restartEvery, restartEvery });
});

it('replays the kept save of version 1', () => {
  const { save, end, result } = JSON.parse(readFileSync('test/saves/kit/klondike.json', 'utf8'));
  const game = loadGame(klondike, save);
  expect(game.position()).toMatchObject(end);
  expect(game.result).toEqual(result);
});
