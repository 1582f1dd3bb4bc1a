import { readFileSync } from 'node:fs';
import { loadGame } from 'cardtable';
import { euchre } from 'cardtable/games';
import { defineGame } from 'cardtable/kit';
import { expect, it } from 'vitest';
import { euchre as example } from '../../../examples/games/euchre.js';
import { expectVersion1, playedOut, uncovered } from '../support.js';

function invariant({ zones }) {
  const cards = Object.values(zones).flat(2);
  return cards.length === 24 && new Set(cards).size === 24;
}

it('conforms, with every move made and every rule refusing', () => {
  // Random play seldom passes seven times running, so here the first round of calls is over at the deal.
  const turnedDown = defineGame({
    ...euchre.definition,
    setup(t) {
      euchre.definition.setup(t);
      Object.assign(t.vars, { phase: 'name', turnedDown: t.upcard.top.suit });
      t.upcard.moveAll(t.kitty);
      t.turn = t.next(t.vars.dealer, -1);
    },
  });
  const options = { stickTheDealer: true, canadianLoner: true, target: 6 };
  const ofCalls = uncovered(euchre, [
    { invariant, games: 2 },
    { invariant, games: 3, options },
  ]);
  const ofNames = uncovered(turnedDown, [{ invariant, games: 4, options }]);
  expect(ofCalls.filter((name) => ofNames.includes(name))).toEqual([]);
});

it.each([{}, { stickTheDealer: true, canadianLoner: true }])(
  'is played out by the quick move with %j',
  async (options) => {
    const game = await playedOut(euchre, { seed: 1, options });
    expect(Math.max(...game.result.scores)).toBeGreaterThanOrEqual(10);
  },
);

it.each([undefined, 1, 7])(
  'replays a whole game of version 1, restarted every %s moves',
  (restartEvery) => {
    expectVersion1(euchre, example, { seed: restartEvery ?? 2, restartEvery });
  },
);

it('replays the kept save of version 1', () => {
  const { save, end, result } = JSON.parse(readFileSync('test/saves/kit/euchre.json', 'utf8'));
  const game = loadGame(euchre, save);
  expect(game.position()).toMatchObject(end);
  expect(game.result).toEqual(result);
});
