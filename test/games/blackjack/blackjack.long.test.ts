import { createGame, playGame, searchBot } from 'cardtable';
import { blackjack } from 'cardtable/games';
import { defineGame } from 'cardtable/kit';
import { expect, it } from 'vitest';
import { blackjack as example } from '../../../examples/games/blackjack.js';
import { expectVersion1, uncovered } from '../support.js';

const settings = (players, games, options, cards = 52 * (options.packs ?? 4)) => ({
  players,
  games,
  options,
  invariant: ({ zones, totals }) =>
    Object.values(zones).flat(3).length === cards && totals.every(Number.isInteger),
});

it('conforms at every size of table and under each option, with every move made', () => {
  const tables = [
    settings(1, 2, { packs: 1, hitSoft17: true }),
    settings(2, 2, { packs: 1, surrender: true }),
    settings(3, 1, { packs: 8, rounds: 2, insurance: false }),
    settings(4, 1, { rounds: 4 }),
    settings(5, 2, { packs: 2, rounds: 6 }),
  ];
  expect(uncovered(blackjack, tables)).toEqual([]);
});

it('conforms with a shoe of aces and tens, in which splits and peeks are common', () => {
  const splitting = defineGame({
    ...blackjack.definition,
    deck: (game) =>
      [...blackjack.definition.deck(game)].filter(({ rank }) => ['A', '10', 'K'].includes(rank)),
  });
  expect(uncovered(splitting, [settings(3, 3, { surrender: true }, 48)])).toEqual([]);
});

it('goes on from its own position, and can be searched from each', async () => {
  const table = { players: 2, seed: 1, options: { packs: 1, rounds: 2, surrender: true } };
  const bots = Array(2).fill(searchBot(blackjack, { iterations: 10 }));
  const stacked = ['8C', '9C', '8D', '9D', 'AS', '5H'];
  let game = createGame(blackjack, { ...table, position: { zones: {}, stacked } });
  while (!game.result) {
    const again = createGame(blackjack, { ...table, position: game.position() });
    expect(again.legalMoves(again.turn)).toEqual(game.legalMoves(game.turn));
    await playGame((game = again), bots, { maxMoves: 1 });
  }
  expect(game.position().round).toBe(1);
});

it.each([1, 2, 3, 4, 5])('replays whole games of version 1 for %i', (players) => {
  expectVersion1(blackjack, example, { players, seed: players });
  expectVersion1(blackjack, example, { players, seed: players + 5, restartEvery: 7 });
});
