// A site whose two servers share PostgreSQL and Redis.
import { dirname, join as joinPath } from 'node:path';
import { describeTable, listTables, openTable } from 'cardtable/client';
import { expect, it, vi } from 'vitest';
import { expectEveningsToOutlast } from '../online/support/evenings.js';
import { inStep } from '../online/support/friends.js';
import { expectOldTablesToOpen } from '../online/support/old-tables.js';
import { join, refusal, until } from '../online/support/players.js';
import { newStore } from '../online/support/servers.js';
import { hasRelease } from '../support/releases.js';
import { useSecondRelease } from '../support/second-release.js';
import { proxyFor, useCluster } from './cluster.js';

const cluster = useCluster();
const release = hasRelease('0.2.0') && useSecondRelease();

async function startSite() {
  const results = joinPath(dirname(newStore()), 'results');
  const start = (port) => cluster.startServer({ port, results });
  return { results, start, servers: await Promise.all([start(), start()]) };
}

const tablesAt = async (server) =>
  Number(/^cardtable_tables (\d+)/m.exec(await server.call('metrics'))[1]);
const healthOf = async ({ url }) => (await fetch(`${url}/health`)).status;

it('loses no seat, line or result when each server in turn is killed', async () => {
  const { results, start, servers } = await startSite();
  await expectEveningsToOutlast(await proxyFor(servers), results, async (goOn) => {
    for (const index of [0, 1]) {
      await servers[index].kill();
      await goOn();
      servers[index] = await start(servers[index].port);
    }
  });
});

it('opens, finds and closes a table from one process, which lives in the other', async () => {
  const {
    servers: [home, other],
  } = await startSite();
  const id = await other.call('open', { game: 'duel', users: ['host'], listed: true });
  const host = await join(home.url, id, { credential: 'host' });
  expect(await listTables(other.url, { credential: 'friend' })).toMatchObject([
    { id, freeSeats: [1] },
  ]);
  const friend = await join(other.url, id, { credential: 'friend' });
  expect([await tablesAt(home), await tablesAt(other), friend.table.seat]).toEqual([1, 0, 1]);
  expect(await other.call('tables', { user: 'host', game: 'duel' })).toMatchObject([
    { id, users: ['host', 'friend'], playing: true },
  ]);

  expect(await other.call('closeTable', id)).toBe(true);
  for (const client of [host, friend]) await until(client, ({ status }) => status === 'closed');
  expect(host.error).toEqual(refusal('unknown-table'));
  await expect(describeTable(home.url, id, { credential: 'host' })).rejects.toEqual(
    refusal('unknown-table'),
  );
});

it('hands its tables to the other process as it drains, even for clients that know only its own address', async () => {
  const {
    servers: [leaving, staying],
  } = await startSite();
  const id = await openTable(leaving.url, { game: 'duel', credential: 'host' });
  const clients = [
    await join(leaving.url, id, { credential: 'host' }),
    await join(leaving.url, id, { credential: 'friend' }),
  ];
  await leaving.call('drain');
  expect([await tablesAt(leaving), await healthOf(leaving), await healthOf(staying)]).toEqual([
    0, 503, 200,
  ]);
  await inStep(clients);
  expect([await clients[0].play('pass'), await tablesAt(leaving), await tablesAt(staying)]).toEqual(
    [{ ok: true }, 0, 1],
  );
});

it('is unhealthy while PostgreSQL is down', async () => {
  const server = await cluster.startServer();
  await cluster.postgres.stop();
  const during = await healthOf(server);
  await cluster.postgres.start();
  await vi.waitFor(async () => expect([during, await healthOf(server)]).toEqual([503, 200]), {
    timeout: 10_000,
  });
});

it.runIf(release)('opens the tables and witnesses that 0.2.0 left in PostgreSQL', () =>
  expectOldTablesToOpen(release, cluster.postgres.url),
);
