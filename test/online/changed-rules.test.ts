// A server is restarted with other rules while a game is going on.
import { readFileSync } from 'node:fs';
import { joinTable, verifyDeal } from 'cardtable/client';
import { defineGame, perSeat, shared } from 'cardtable/kit';
import { expect, it } from 'vitest';
import { inStep } from './support/friends.js';
import { join, refusal, sitDown } from './support/players.js';
import { newStore, query, serve } from './support/servers.js';

/** Each seat in turn gives the other some cards, or ends the game. */
const gift = ({ version = 1, dealt = 2, given = 1 } = {}) =>
  defineGame({
    id: 'gift',
    version,
    players: 2,
    zones: { stock: shared('nobody'), hand: perSeat('owner') },
    setup: (t) => void t.stock.deal(dealt + t.rulesVersion - 1, t.hand),
    moves: (move) => ({
      give: move.do((t, me) => {
        t.stock.draw(given, t.hand(1 - me));
        t.turn = 1 - me;
      }),
      stop: move.do((t) => t.end()),
    }),
  });

async function begun() {
  const server = await serve({ games: [gift()] });
  const { id, clients } = await sitDown(server.url, { game: 'gift', players: 2 });
  await clients[0].play({ type: 'give' });
  await inStep(clients);
  await server.close();
  return { id, clients, place: { store: server.store, port: server.port } };
}

it.each([
  [{ dealt: 3 }, 'After the deal'],
  [{ given: 2 }, 'After move 1'],
])(
  'refuses a table whose rules have changed by %j with no new version, until they are back',
  async (change, cause) => {
    const { id, clients, place } = await begun();
    for (const client of clients) client.close();
    const rows = query(place.store, 'SELECT * FROM cardtable_log');
    const { url, errors, close } = await serve({ games: [gift(change)], ...place });
    await expect(joinTable(url, id, { token: clients[1].token })).rejects.toEqual(
      refusal('damaged-table'),
    );
    expect(errors).toMatchObject([
      { message: expect.stringMatching(`${cause}, the rules of gift.*no new version`) },
    ]);
    expect(query(place.store, 'SELECT * FROM cardtable_log')).toEqual(rows);
    await close();
    await serve({ games: [gift()], ...place });
    expect((await join(url, id, { token: clients[1].token })).snapshot.view).toEqual(
      clients[1].snapshot.view,
    );
  },
);

it('ends a game by its own version of the rules, deals the next by the new one, and both check out', async () => {
  const { clients, place } = await begun();
  const raised = gift({ version: 2 });
  const { errors } = await serve({ games: [raised], ...place });
  async function end(stopper, version, cards) {
    await inStep(clients);
    expect(clients[0].snapshot.view.zones.hand[0]).toHaveLength(cards);
    await stopper.play({ type: 'stop' });
    await inStep(clients);
    for (const { proof, witness } of clients)
      expect([proof.save.rulesVersion, verifyDeal(raised, proof, witness)]).toEqual([
        version,
        { ok: true },
      ]);
  }
  await end(clients[1], 1, 2);
  await Promise.all(clients.map((client) => client.playAgain()));
  await end(clients[0], 2, 3);
  expect(errors).toEqual([]);
});

it('opens a stored log of format 2 for each of our games, whose digests no release may change', async () => {
  const { tables, rows } = JSON.parse(readFileSync('test/saves/tables/format-2.json', 'utf8'));
  const store = newStore();
  await (await serve({ store })).close();
  query(
    store,
    'INSERT INTO cardtable_log SELECT value->>0, value->>1, value->>2, value->>3, value->>4, value->>5 FROM json_each(?)',
    JSON.stringify(rows),
  );
  const { url, errors } = await serve({
    store,
    pace: 60_000,
    limits: { abandonedHours: 1e9, finishedHours: 1e9 },
  });
  for (const { id, token, moveCount, chat } of tables) {
    const { snapshot, table } = await join(url, id, { token, resume: true });
    expect([snapshot.moveCount, table.chat]).toEqual([moveCount, chat]);
  }
  expect(errors).toEqual([]);
});
