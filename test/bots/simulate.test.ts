import { defineRules, mergeReports, randomBot, rankSeats, simulate } from 'cardtable';
import { mauMau, mauMauBot } from 'cardtable/mau-mau';
import { expect, it } from 'vitest';
import { refusal } from '../support/helpers.js';

/** Each seat names a number, and the highest wins. */
const showdown = defineRules({
  id: 'showdown',
  players: { min: 2, max: 6 },
  setup: ({ players }) => ({ players, named: [] }),
  turn: ({ named }) => named.length,
  legalMoves: ({ named }, seat) => (seat === named.length ? [0, 1] : []),
  apply: ({ named }, _, number) => void named.push(number),
  result: ({ players, named }) =>
    named.length < players ? null : { reason: 'shown', ranking: rankSeats(named), scores: named },
  view: () => null,
});
const [low, high] = [() => 0, () => 1];

it('rotates the bots through the seats, and splits a shared win', async () => {
  const report = await simulate(showdown, { bots: [high, high, low], games: 6, seed: 1 });
  expect([report.bots, report.seats].map((rates) => rates.map(({ wins }) => wins))).toEqual([
    [3, 3, 0],
    [2, 2, 2],
  ]);
  expect(report).toMatchObject({
    games: 6,
    endings: { shown: 6 },
    lengths: { mean: 3, median: 3, min: 3, max: 3, counts: { 3: 6 } },
  });
});

it.each([3, 4, 6])('gives each of %i bots every neighbour alike', async (players) => {
  // The seat after the one weak bot wins.
  const result = ({ named }) => {
    const scores = named.map((_, seat) => 1 - named.at(seat - 1));
    return named.length < players ? null : { reason: 'shown', ranking: rankSeats(scores), scores };
  };
  const bots = [...Array(players - 1).fill(high), low];
  const report = await simulate({ ...showdown, result }, { bots, games: 6000, seed: 'neighbours' });
  // Each block of games is one draw of an order. This is over four standard errors of 500 such draws.
  for (const { rate } of report.bots.slice(0, -1))
    expect(Math.abs(rate - 1 / (players - 1))).toBeLessThan(0.05);
  if (players === 3) expect(report.bots.map(({ wins }) => wins)).toEqual([3000, 3000, 0]);
});

it('names the game, its seed, the seat and the move when a bot is refused', async () => {
  await expect(
    simulate(showdown, { bots: [high, () => 7], games: 1, first: 5, seed: 'study' }),
  ).rejects.toMatchObject({
    code: 'illegal-move',
    message:
      'Game 5, with the seed "study/5": The bot in seat 0 played 7: That move is not legal now.',
  });
});

it('gives Wilson intervals', async () => {
  const percent = ({ interval }) => interval.map((share) => (100 * share).toFixed(2));
  expect(
    (await simulate(showdown, { bots: [high, high], games: 100 })).bots.map(percent)[0],
  ).toEqual(['40.38', '59.62']);
  // With no loss in n games, the lower bound is n / (n + 1.96²).
  expect((await simulate(showdown, { bots: [high, low], games: 10 })).bots.map(percent)).toEqual([
    ['72.25', '100.00'],
    ['0.00', '27.75'],
  ]);
});

it('stops a game at maxMoves, and reports progress', async () => {
  const heard = [];
  const report = await simulate(showdown, {
    bots: [high, low],
    games: 2,
    maxMoves: 1,
    onProgress: (progress) => heard.push(progress),
  });
  expect([report.endings, report.bots[0].wins, heard]).toEqual([
    { 'max-moves': 2 },
    0,
    [
      { done: 1, games: 2 },
      { done: 2, games: 2 },
    ],
  ]);
});

const part = (first, games, seed = 'split') =>
  simulate(mauMau, {
    bots: [mauMauBot, randomBot, mauMauBot],
    options: { preset: 'prsi' },
    seed,
    first,
    games,
  });

it('merges parts, in any order and through JSON, into the report of the whole', async () => {
  const [whole, a, b, c] = JSON.parse(
    JSON.stringify(await Promise.all([part(0, 50), part(0, 7), part(7, 13), part(20, 30)])),
  );
  expect(JSON.stringify(mergeReports([mergeReports([c, a]), b]))).toBe(JSON.stringify(whole));
});

it('refuses to merge what does not belong together', async () => {
  const [a, overlapping, other] = await Promise.all([part(0, 3), part(2, 3), part(3, 3, 'other')]);
  const messages = [[a, overlapping], [a, other], [], [a, null]].map(
    (reports) => refusal(() => mergeReports(reports)).message,
  );
  expect(messages).toEqual(
    ['game 2', 'seed', 'one or more', 'one or more'].map((text) => expect.stringContaining(text)),
  );
});

it.each([{ games: 0 }, { first: -1 }, { bots: [high] }, { bots: [high, 1] }, { player: 2 }])(
  'refuses %j',
  async (change) => {
    await expect(
      simulate(showdown, { bots: [high, low], games: 1, ...change }),
    ).rejects.toMatchObject({ code: 'invalid-options' });
  },
);
