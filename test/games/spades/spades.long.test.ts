import { readFileSync } from 'node:fs';
import { loadGame } from 'cardtable';
import { spades } from 'cardtable/games';
import { expect, it } from 'vitest';
import { spades as example } from '../../../examples/games/spades.js';
import { expectVersion1, playedOut, uncovered } from '../support.js';

function invariant({ zones }) {
  const cards = Object.values(zones).flat(2);
  return cards.length === 52 && new Set(cards).size === 52;
}

it('conforms, with every move made and every rule refusing', () => {
  const settings = [
    { invariant, games: 1, options: { maxDeals: 2 } },
    {
      invariant,
      games: 6,
      options: { blindNil: true, nilTricksCount: false, target: 1000, maxDeals: 3 },
    },
  ];
  expect(uncovered(spades, settings)).toEqual([]);
});

it('is played to the target by the quick move', async () => {
  const game = await playedOut(spades, { seed: 1, options: { target: 200, blindNil: true } });
  expect(Math.max(...game.result.scores)).toBeGreaterThanOrEqual(200);
});

it.each([undefined, 13])(
  'replays a whole game of version 1, restarted every %s moves',
  (restartEvery) => {
    expectVersion1(spades, example, { seed: restartEvery, moves: 700, restartEvery });
  },
);

it('replays the kept save of version 1', () => {
  const { save, end, result } = JSON.parse(readFileSync('test/saves/kit/spades.json', 'utf8'));
  const game = loadGame(spades, save);
  expect(game.position()).toMatchObject(end);
  expect(game.result).toEqual(result);
});
