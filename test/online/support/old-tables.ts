import { describeTable, verifyDeal } from 'cardtable/client';
import { expect } from 'vitest';
import { join, playOn } from './players.js';
import { serve } from './servers.js';

/** Has the server of 0.2.0 leave a table in its lobby, one in mid-game and one finished, and plays each on with today's. */
export async function expectOldTablesToOpen({ old, upgraded }, store) {
  const hosted = ({ offerings }) =>
    offerings.map(({ rules, quickBot }) => ({ rules, bot: quickBot }));
  const limits = { messagesPerSecond: 5000 };
  const before = await old.serveTables({ games: hosted(old), store, port: 0, pace: 0, limits });
  const { quickBot: bot } = old.findOffering('golf');
  const stages = [
    { bots: 1, isDone: () => true },
    { bots: 2, isDone: ({ snapshot }) => snapshot.moveCount > 20 },
    { bots: 2 },
  ];
  const kept = [];
  for (const { bots, isDone } of stages) {
    const id = await old.openTable(before.url, { game: 'golf', players: 3, bots });
    const page = await old.joinTable(before.url, id, { name: 'North' });
    await playOn(page, { bot, isDone });
    page.close();
    kept.push({ id, ...JSON.parse(JSON.stringify({ token: page.token, witness: page.witness })) });
  }
  await before.close();

  const { url, errors } = await serve({ games: hosted(upgraded), store });
  const descriptions = await Promise.all(kept.map(({ id }) => describeTable(url, id)));
  expect(descriptions.map(({ playing, freeSeats }) => [playing, freeSeats])).toEqual([
    [false, [1]],
    [true, []],
    [false, []],
  ]);
  for (const { id, ...seat } of kept) {
    const client = await join(url, id, { ...seat, resume: true });
    if (client.table.mayStart) await client.start();
    await playOn(client, { bot });
    const { table, snapshot, proof, witness } = client;
    expect([
      table.opener,
      snapshot.seats.map(({ name }) => name),
      verifyDeal(upgraded.findOffering('golf').rules, proof, witness),
    ]).toEqual([0, ['North', 'Owl', 'Hare'], { ok: true }]);
    expect(table.wins).toEqual(
      [0, 1, 2].map((place) => Number(snapshot.result.winners.includes(place))),
    );
    await client.playAgain();
    expect(client.snapshot.result).toBeNull();
  }
  expect(errors).toEqual([]);
}
