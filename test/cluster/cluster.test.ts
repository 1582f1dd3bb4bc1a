// Two servers share PostgreSQL and Redis. Each test harms one of the four in mid-game, and then counts every move.
import { setTimeout as sleep } from 'node:timers/promises';
import { openTable } from 'cardtable/client';
import { Redis } from 'ioredis';
import { expect, it, onTestFinished, vi } from 'vitest';
import {
  expectNothingLost,
  join,
  playFirst,
  playOn,
  refusal,
  sitDown,
  until,
} from '../online/support/players.js';
import { freePort } from '../online/support/servers.js';
import { proxyFor, useCluster } from './cluster.js';
import { connectTo } from './services.js';

const cluster = useCluster();
const { startServer } = cluster;

/** Plays six games of Hearts through `harm`, which can wait for every table to have gone on. */
async function playThrough(harm) {
  const servers = await Promise.all([startServer(), startServer()]);
  const url = await proxyFor(servers);
  const tables = [];
  // An odd number of requests for each table gives the two servers the tables by turns.
  while (tables.length < 6)
    tables.push(await sitDown(url, { game: 'hearts', players: 4, bots: 2 }));
  const everyone = tables.flatMap(({ clients }) => clients);
  const interrupted = new Set();
  for (const client of everyone)
    client.subscribe(() => client.status === 'reconnecting' && interrupted.add(client));

  let pace = 400;
  const playing = Promise.all(
    tables.map(({ clients }) =>
      Promise.all(clients.map((client) => playOn(client, { pause: () => pace && sleep(pace) }))),
    ),
  );
  const goOn = () =>
    Promise.all(
      everyone.map((client) => {
        const { moveCount } = client.snapshot;
        return until(
          client,
          ({ snapshot }) => snapshot.result || snapshot.moveCount > moveCount + 6,
        );
      }),
    );
  await goOn();
  await harm({ servers, goOn, url });
  pace = 0;
  (await playing).forEach((made, index) => expectNothingLost(tables[index].clients, made));
  expect(
    servers.map(({ child, log }) => [
      child.exitCode,
      everyone.some(({ token }) => log.includes(token)),
    ]),
  ).toEqual([
    [null, false],
    [null, false],
  ]);
  return interrupted.size;
}

it('goes on when each server in turn is killed', async () => {
  const interrupted = await playThrough(async ({ servers, goOn }) => {
    for (const index of [0, 1]) {
      await servers[index].kill();
      await goOn();
      servers[index] = await startServer({ port: servers[index].port });
    }
  });
  expect(interrupted).toBeGreaterThan(0);
});

it('goes on when a server freezes, and when it wakes up believing that it has tables', async () => {
  const interrupted = await playThrough(async ({ servers: [{ child }], goOn }) => {
    child.kill('SIGSTOP');
    await goOn();
    child.kill('SIGCONT');
    await goOn();
  });
  expect(interrupted).toBeGreaterThan(0);
});

it('waits out a crash of the database', async () => {
  const interrupted = await playThrough(async ({ goOn, url }) => {
    await cluster.postgres.stop();
    await expect(openTable(url, { game: 'cleaver' })).rejects.toEqual(refusal('unavailable'));
    await sleep(3000);
    await cluster.postgres.start();
    await goOn();
  });
  expect(interrupted).toBe(12);
});

it('does not hold their retries in an outage against 40 clients at one address', async () => {
  const { url } = await startServer({ limits: { requestsPerMinute: 130 } });
  const { id, clients } = await sitDown(url, { game: 'klondike', players: 1 });
  while (clients.length < 40) clients.push(await join(url, id, { watch: true }));
  const codes = new Set();
  for (const client of clients)
    client.subscribe(() => client.error && codes.add(client.error.code));
  await cluster.postgres.stop();
  const verdict = playFirst(clients[0]);
  await sleep(3000);
  await cluster.postgres.start();
  await Promise.all(clients.map((client) => until(client, ({ snapshot }) => snapshot.moveCount)));
  expect([await verdict, [...codes]]).toEqual([{ ok: true }, ['unavailable']]);
});

it('plays on through a long outage of Redis, which then comes back empty', async () => {
  await playThrough(async ({ goOn, url }) => {
    const { id, clients } = await sitDown(url, { game: 'cleaver', players: 2 });
    await cluster.redis.stop();
    clients[1].close();
    await Promise.all([goOn(), sleep(12_000)]);
    await cluster.redis.start();
    // Nothing now lists this table's room, so the player who comes back may wake a second one.
    const back = await join(url, id, { token: clients[1].token });
    await playFirst(clients[0]);
    await until(back, ({ snapshot }) => snapshot.moveCount === 1);
  });
});

it.each([
  ['is full', (admin, isOn) => admin.config('SET', 'maxmemory', isOn ? 1 : 0), 'OOM'],
  [
    'has become a replica',
    async (admin, isOn) =>
      admin.replicaof(...(isOn ? ['127.0.0.1', await freePort()] : ['NO', 'ONE'])),
    'READONLY',
  ],
  [
    'asks for a password',
    async (admin, isOn) => {
      await admin.config('SET', 'requirepass', isOn ? 'new' : '');
      for (const type of ['normal', 'pubsub']) await admin.client('KILL', 'TYPE', type);
    },
    'NOAUTH',
  ],
])('plays on while Redis %s, and lets people join afterwards', async (_, setFault, cause) => {
  const admin = new Redis(cluster.redis.url);
  onTestFinished(() => admin.disconnect());
  await playThrough(async ({ servers, goOn, url }) => {
    const { id, clients } = await sitDown(url, { game: 'cleaver', players: 2 });
    const emptied = await sitDown(url, { game: 'klondike', players: 1 });
    await setFault(admin, true);
    clients[1].close();
    emptied.clients[0].close();
    const returning = [
      join(url, id, { token: clients[1].token }),
      join(url, emptied.id, { token: emptied.clients[0].token }),
    ];
    await Promise.all([goOn(), sleep(3000)]);
    await setFault(admin, false);
    const [back, alone] = await Promise.all(returning);
    await playFirst(clients[0]);
    await until(back, ({ snapshot }) => snapshot.moveCount === 1);
    expect(await playFirst(alone)).toEqual({ ok: true });
    const reports = servers.map(({ log }) => log.match(/Redis cannot be used.*/g) ?? []);
    expect(Math.max(...reports.map(({ length }) => length))).toBe(1);
    expect(reports.join()).toContain(cause);
  });
});

it('runs a table once when both servers are asked for it at the same moment', async () => {
  const servers = await Promise.all([startServer(), startServer()]);
  await Promise.all(
    Array.from({ length: 12 }, async () => {
      const id = await openTable(servers[0].url, { game: 'mau-mau', players: 4 });
      const clients = await Promise.all([0, 1, 0, 1].map((index) => join(servers[index].url, id)));
      clients.sort((a, b) => a.table.seat - b.table.seat);
      expectNothingLost(clients, await Promise.all(clients.map((client) => playOn(client))));
    }),
  );
});

it('deletes old tables from PostgreSQL', async () => {
  const { url } = await startServer({ limits: { abandonedHours: 1 / 3600 } });
  const id = await openTable(url, { game: 'cleaver' });
  const database = await connectTo(cluster.postgres);
  const rows = async () =>
    (await database.query('SELECT n FROM cardtable_log WHERE table_id = $1', [id])).rowCount;
  expect(await rows()).toBe(1);
  await vi.waitFor(async () => expect(await rows()).toBe(0), { timeout: 10_000, interval: 200 });
});
