import { setImmediate as nextTask } from 'node:timers/promises';
import { defineRules } from 'cardtable';
import { scopa } from 'cardtable/games';
import model from 'cardtable/models/scopa';
import { expect, it, vi } from 'vitest';
import { Budget } from '../../src/bots/search/budget.js';
import { takingTurns } from '../../src/bots/search/pacing.js';
import { playOn, sitDown, until } from './support/players.js';
import { serve } from './support/servers.js';

/** Seat 1 names a number, and wins only with 7, which its quick move never finds. */
const lucky = defineRules({
  id: 'lucky',
  players: { min: 2, max: 2 },
  setup: () => ({ named: null }),
  turn: () => 1,
  legalMoves: (_, seat) => (seat === 1 ? [1, 2, 3, 4, 5, 6, 7, 8] : []),
  apply: (state, _, move) => void (state.named = move),
  result: ({ named }) =>
    named && { reason: 'finished', scores: [0, 0], ranking: named === 7 ? [[1], [0]] : [[0], [1]] },
  view: ({ named }) => ({ named }),
  sample: ({ named }) => ({ named }),
  quickMove: () => 1,
});

async function named(url, level) {
  const {
    clients: [client],
  } = await sitDown(url, { game: 'lucky', players: 2, bots: 1, level });
  return (await until(client, ({ snapshot }) => snapshot.result)).snapshot.view.named;
}

it("plays the quick move at easy, the game's bot at normal, and search at strong", async () => {
  const { url } = await serve({ games: [{ rules: lucky, bot: () => 2 }] });
  expect(
    await Promise.all(['easy', undefined, 'strong'].map((level) => named(url, level))),
  ).toEqual([1, 2, 7]);
});

it('searches as well at twelve tables at once as at one', async () => {
  const { url } = await serve({ games: [lucky] });
  expect(await Promise.all(Array.from({ length: 12 }, () => named(url)))).toEqual(
    Array(12).fill(7),
  );
});

it('gives searches their turns one at a time, and does not count the wait against them', async () => {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  const pacing = takingTurns(1);
  const order = [];
  async function think(name) {
    for (const budget = new Budget(Infinity, 3, pacing); !budget.isOutOfTime(); now++) {
      await budget.pause();
      order.push(name);
    }
  }
  async function other() {
    for (let tasks = 0; tasks < 6; tasks++) order.push(await nextTask('-'));
  }
  await Promise.all([other(), think('a'), think('b')]);
  expect(order.join('')).toBe('-a-b-a-b-a-b');
});

it("plays by a game's model, and without one that fails to load", async () => {
  const [load, bot] = [
    vi.fn(async () => ({ default: model })),
    vi.fn(({ legalMoves }) => legalMoves[0]),
  ];
  const broken = {
    rules: lucky,
    bot: () => 2,
    model: () => Promise.reject(new Error('No such file.')),
  };
  const { url, errors } = await serve({ games: [{ rules: scopa, model: load, bot }, broken] });
  const { clients } = await sitDown(url, { game: 'scopa', players: 2, bots: 1 });
  await playOn(clients[0], { isDone: ({ snapshot }) => snapshot.moveCount > 6 });
  expect([load.mock.calls.length, bot.mock.calls.length, errors]).toEqual([1, 0, []]);
  expect([await named(url), errors]).toMatchObject([2, [{ message: 'No such file.' }]]);
});
