import { setTimeout as sleep } from 'node:timers/promises';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createRandom } from 'cardtable';
import { joinTable, openTable, verifyDeal } from 'cardtable/client';
import { mauMau } from 'cardtable/mau-mau';
import { describe, expect, it, vi } from 'vitest';
import { Store } from '../../src/online/stores/store.js';
import { expectEveningsToOutlast } from './support/evenings.js';
import {
  expectNothingLost,
  join,
  mover,
  playFirst,
  playOn,
  refusal,
  sitDown,
  until,
} from './support/players.js';
import {
  entriesOf,
  freePort,
  newStore,
  query,
  serve,
  spawnServer,
  wireTo,
} from './support/servers.js';

const isReconnecting = ({ status }) => status === 'reconnecting';
const movesIn = (store, id) => entriesOf(store, id).filter(({ type }) => type === 'move');

it('keeps the seat and the witness through a reload', async () => {
  const { url } = await serve();
  const {
    id,
    clients: [before],
  } = await sitDown(url, { game: 'mau-mau', players: 2, bots: 1 });
  const made = await playOn(before, { isDone: ({ witness }) => witness.moves.length === 2 });
  before.close();
  const after = await join(
    url,
    id,
    JSON.parse(JSON.stringify({ token: before.token, witness: before.witness })),
  );
  expectNothingLost([after], [[...made, ...(await playOn(after))]]);
});

it('counts a move once when its reply is lost, though the server restarts before it is sent again', async () => {
  const { url, port, store, close } = await serve();
  const wire = await wireTo(port);
  const { id, clients } = await sitDown([wire.url, url], { game: 'cleaver', players: 2 });
  wire.losesReplies = true;
  const verdict = playFirst(clients[0]);
  await until(clients[1], ({ snapshot }) => snapshot.moveCount === 1);
  await playFirst(clients[1]);
  await close();
  await until(clients[1], isReconnecting);
  expect(clients[1].error).toEqual(refusal('unavailable'));

  await serve({ port, store });
  wire.losesReplies = false;
  wire.cut();
  expect([await verdict, clients[0].snapshot.moveCount, movesIn(store, id).length]).toEqual([
    { ok: true },
    2,
    2,
  ]);
});

it('still counts simultaneous moves that answer a snapshot from before a restart', async () => {
  const { url, port, store, close } = await serve();
  const { clients } = await sitDown(url, { game: 'idiot', players: 2 });
  const { legalMoves, revision } = clients[1].snapshot;
  await playFirst(clients[0]);
  await close();
  await serve({ port, store });
  expect([await clients[1].play(legalMoves[0], revision), clients[1].snapshot.revision]).toEqual([
    { ok: true },
    revision + 2,
  ]);
});

it('notices a network that has gone silent, and comes back', async () => {
  const { port } = await serve();
  const wire = await wireTo(port);
  const {
    clients: [client],
  } = await sitDown(wire.url, { game: 'klondike', players: 1 });
  wire.losesReplies = true;
  await until(client, isReconnecting);
  wire.losesReplies = false;
  wire.cut();
  expect([await playFirst(client), client.status, client.error]).toEqual([
    { ok: true },
    'connected',
    null,
  ]);
});

it('shows nothing before it is stored, and goes on when an append has an unknown outcome', async () => {
  const { url, store, errors } = await serve();
  const { id, clients } = await sitDown(url, { game: 'cleaver', players: 2 });
  const { append } = Store.prototype;
  let fail;
  vi.spyOn(Store.prototype, 'append').mockImplementationOnce(function (row) {
    return append.call(this, row).then(() => new Promise((_, reject) => (fail = reject)));
  });
  const verdict = playFirst(clients[0]);
  await sleep(300);
  const shown = clients.map(({ snapshot }) => snapshot.moveCount);
  // The append ends before anything can fail, or the server could never close.
  fail(new Error('The connection broke.'));
  expect(shown).toEqual([0, 0]);
  expect([await verdict, movesIn(store, id).length, errors.length]).toEqual([{ ok: true }, 1, 1]);
});

it('loses and repeats nothing through kill -9, at five tables', async () => {
  const settings = { store: newStore(), port: await freePort() };
  let server = await spawnServer(settings);
  const tables = await Promise.all(
    Array.from({ length: 5 }, () => sitDown(server.url, { game: 'hearts', players: 4, bots: 1 })),
  );
  const everyone = tables.flatMap(({ clients }) => clients);
  for (const client of everyone) {
    let last = 0;
    client.subscribe(
      () => (last = client.snapshot.revision < last ? Infinity : client.snapshot.revision),
    );
    client.hasFallen = () => last === Infinity;
  }
  let pace = 20;
  const playing = tables.map(({ clients }) =>
    Promise.all(clients.map((client) => playOn(client, { pause: () => pace && sleep(pace) }))),
  );
  const random = createRandom('kills');
  let log = '';
  for (let kills = 0; kills < 4; kills++) {
    const { moveCount } = everyone[0].snapshot;
    await until(
      everyone[0],
      ({ snapshot }) => snapshot.result || snapshot.moveCount > moveCount + 5,
    );
    await sleep(random.int(50));
    await server.kill();
    log += server.log;
    server = await spawnServer(settings);
  }
  pace = 0;
  (await Promise.all(playing)).forEach((made, index) =>
    expectNothingLost(tables[index].clients, made),
  );
  expect(everyone.filter((client) => client.hasFallen() || log.includes(client.token))).toEqual([]);
});

it('loses no seat, line or result through kill -9', async () => {
  const store = newStore();
  const settings = { store, port: await freePort(), results: `${store}.results` };
  let server = await spawnServer(settings);
  await expectEveningsToOutlast(server.url, settings.results, async (goOn) => {
    for (let kills = 0; kills < 3; kills++) {
      await server.kill();
      server = await spawnServer(settings);
      await goOn();
    }
  });
});

it('acknowledges nothing while the disk is full, says so, and goes on when there is room', async () => {
  const store = newStore();
  const server = await spawnServer({ store });
  const { url, child } = server;
  const { id, clients } = await sitDown(url, { game: 'cleaver', players: 2 });
  // A limit on the size of files stands in for the full disk.
  const limitFiles = (bytes) =>
    execFileSync('prlimit', ['--pid', `${child.pid}`, `--fsize=${bytes}:`]);
  limitFiles(1);
  const settled = vi.fn();
  const verdict = playFirst(clients[0]).finally(settled);
  await until(clients[1], isReconnecting);
  expect(clients[1].error.message).toContain('store');
  await expect(openTable(url, { game: 'cleaver' })).rejects.toEqual(refusal('unavailable'));
  await sleep(1000);
  expect([settled.mock.calls, clients[1].snapshot.moveCount, movesIn(store, id)]).toEqual([
    [],
    0,
    [],
  ]);
  expect(server.log.match(/^\w*Error/gm)).toHaveLength(1);
  limitFiles('unlimited');
  expect([await verdict, movesIn(store, id).length]).toEqual([{ ok: true }, 1]);
});

it('ends its process after close, with people at a table', async () => {
  const server = await spawnServer({ store: newStore() });
  await sitDown(server.url, { game: 'idiot', players: 3, bots: 1, turnSeconds: 60 });
  server.child.kill('SIGTERM');
  expect(await server.exited).toEqual([0, null]);
});

describe('a stored table', () => {
  it.each([
    ['a missing entry', 'DELETE FROM cardtable_log WHERE n = 3'],
    ['text that is cut off', 'UPDATE cardtable_log SET entry = substr(entry, 1, 20) WHERE n = 0'],
    [
      'a format that is no number',
      `UPDATE cardtable_log SET entry = json_set(entry, '$.format', 'one') WHERE n = 0`,
    ],
    [
      'an illegal move',
      `UPDATE cardtable_log SET entry = json_set(entry, '$.move.cell', 'a1') WHERE entry LIKE '%"cell"%'`,
    ],
  ])('with %s is refused by name, is left alone, and harms no other', async (_, damage) => {
    const { url, port, store, close } = await serve();
    const [damaged, sound] = await Promise.all(
      [0, 1].map(() => sitDown(url, { game: 'cleaver', players: 2 })),
    );
    await playFirst(damaged.clients[0]);
    await close();
    query(store, `${damage} AND table_id = ?`, damaged.id);
    const rows = () => query(store, 'SELECT * FROM cardtable_log WHERE table_id = ?', damaged.id);
    const before = rows();

    const { errors } = await serve({ port, store });
    const named = expect.objectContaining({
      code: 'damaged-table',
      message: expect.stringContaining(damaged.id),
    });
    await expect(joinTable(url, damaged.id, { watch: true })).rejects.toEqual(named);
    await until(damaged.clients[0], ({ status }) => status === 'closed');
    expect([damaged.clients[0].error, errors[0], rows()]).toEqual([named, named, before]);
    expect(await playFirst(mover(sound.clients))).toEqual({ ok: true });
  });

  it.each([
    ['$.format', 'log format 99'],
    ['$.start.format', 'save format 99'],
    ['$.start.rulesVersion', 'rules version 99'],
  ])('with a later %s is waited for, until its release is back', async (field, cause) => {
    const { url, port, store, close } = await serve();
    const { clients } = await sitDown(url, { game: 'cleaver', players: 2 });
    await close();
    const setVersion = (version) =>
      query(
        store,
        'UPDATE cardtable_log SET entry = json_set(entry, ?, json(?)) WHERE n = 0',
        field,
        version,
      );
    setVersion('99');
    const { errors } = await serve({ port, store });
    for (const client of clients)
      await until(client, ({ error }) => error?.message.includes(cause));
    expect([clients[0].status, errors]).toEqual(['reconnecting', [refusal('unavailable')]]);
    setVersion('1');
    expect(await playFirst(clients[0])).toEqual({ ok: true });
  });

  it('of log format 1 opens in the middle of its second game, and its witness still checks out', async () => {
    const { sql, id, token, witness, view } = JSON.parse(
      readFileSync('test/saves/tables/format-1.json', 'utf8'),
    );
    const store = newStore();
    for (const statement of sql) query(store, statement);
    const { url } = await serve({ store, limits: { abandonedHours: 1e9 } });
    const client = await join(url, id, { token, witness });
    expect(client.snapshot.view).toEqual(view);
    await playOn(client);
    expect(verifyDeal(mauMau, client.proof, client.witness)).toEqual({ ok: true });
  });

  it('fails alone when its place in a batch is taken', async () => {
    const store = await Store.open(':memory:');
    const append = (tableId, n) => store.append({ tableId, n, entry: '{}', isFinished: false });
    await Promise.all([append('a', 0), append('b', 0)]);
    expect(
      await Promise.all([append('a', 0), append('b', 1), append('b', 1), append('gone', 5)]),
    ).toEqual([false, true, false, false]);
    await store.close();
  });
});
