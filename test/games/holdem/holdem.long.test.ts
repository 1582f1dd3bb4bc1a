import { createGame, playGame, searchBot } from 'cardtable';
import { holdem } from 'cardtable/games';
import { expect, it } from 'vitest';
import { playedOut, uncovered } from '../support.js';

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** No card or chip is lost, and no seat has put in more than it had. */
const conserving =
  (stack) =>
  ({ zones, totals, vars }) =>
    new Set(Object.values(zones).flat(2)).size === 52 &&
    sum(totals) === 0 &&
    totals.every((total, seat) => Number.isInteger(total) && vars.putIn[seat] <= stack + total);

const settings = (players, games, options) => ({
  players,
  games,
  options,
  invariant: conserving(options.stack ?? 200),
});

it('conforms at every size of table and at the ends of its options, with every move made', () => {
  const sizes = [2, 3, 4, 5, 6, 7, 8, 9].map((players) => settings(players, 3, { maxHands: 8 }));
  const ends = [
    settings(4, 6, { stack: 10, handsPerLevel: 1, maxHands: 1000 }),
    settings(9, 2, { stack: 10, smallBlind: 1000 }),
    settings(3, 8, { stack: 100_000, handsPerLevel: 100, maxHands: 1 }),
  ];
  expect(uncovered(holdem, [...sizes, ...ends])).toEqual([]);
});

it.each([2, 6])('is played by %i quick bots until one has all the chips', async (players) => {
  const { result } = await playedOut(holdem, { players, seed: 1, options: { handsPerLevel: 3 } });
  expect(result.scores[result.winners[0]]).toBe(200 * (players - 1));
});

it('goes on from its own position, and can be searched from each', async () => {
  const table = { players: 4, seed: 2, options: { stack: 30, maxHands: 4 } };
  const bots = Array(4).fill(searchBot(holdem, { iterations: 10 }));
  let game = createGame(holdem, table);
  while (!game.result) {
    const position = game.position();
    const again = createGame(holdem, { ...table, position });
    expect(again.legalMoves(again.turn)).toEqual(game.legalMoves(game.turn));
    await playGame((game = again), bots, { maxMoves: 1 });
  }
  expect(sum(game.result.scores)).toBe(0);
});
