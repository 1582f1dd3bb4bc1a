// A site's own server, in one process.
import { execFileSync } from 'node:child_process';
import { inspect } from 'node:util';
import { loadGame } from 'cardtable';
import { describeTable, listTables, openTable, verifyDeal } from 'cardtable/client';
import { describe, expect, it, vi } from 'vitest';
import { gather, inStep, letWin, seating } from './support/friends.js';
import { join, post, refusal, until } from './support/players.js';
import { DUEL, GAMES, RULES } from './support/round-about.js';
import { entriesOf, newStore, query, serve, spawnServer, wireTo } from './support/servers.js';

const notAllowed = refusal('not-allowed');
const as = (name) => ({ credential: `pass-${name}` });
const authenticate = async ({ credential }) =>
  credential?.startsWith('pass-')
    ? { id: `id-${credential.slice(5)}`, name: credential.slice(5) }
    : null;
const site = (settings) => serve({ games: GAMES, authenticate, ...settings });
const statusOf = async (url) => (await fetch(url)).status;

describe('authenticate', () => {
  it('gives a seat to a user on any device, and no client an id or a credential', async () => {
    const { url, port, store } = await site();
    const wire = await wireTo(port);
    const table = { game: RULES.id, players: 2, listed: true, chat: true };
    await expect(openTable(url, table)).rejects.toEqual(notAllowed);
    const id = await openTable(url, { ...table, ...as('East') });
    for (const call of [
      join(url, id),
      join(url, id, { watch: true }),
      describeTable(url, id),
      listTables(url),
    ].map((each) => each.catch((error) => error)))
      expect(await call).toEqual(notAllowed);

    const north = await join(wire.url, id, { ...as('North'), name: 'An alias' });
    const phone = await join(url, id, { ...as('North'), seat: 1 });
    expect([phone.table.seat, phone.token, seating(phone), phone.table.opener]).toEqual([
      0,
      null,
      ['North', ''],
      null,
    ]);
    await expect(phone.handOver()).rejects.toEqual(notAllowed);
    await expect(join(url, id, { ...as('East'), handOver: 'ABCDEFGH' })).rejects.toEqual(
      notAllowed,
    );
    await Promise.all([listTables(wire.url, as('East')), describeTable(wire.url, id, as('East'))]);
    const east = await join(url, id, as('East'));
    await east.say('Hello');
    expect(east.table.opener).toBe(1);

    await inStep([north]);
    const reloaded = await join(wire.url, id, { ...as('North'), witness: north.witness });
    await reloaded.play('win');
    expect(verifyDeal(RULES, reloaded.proof, reloaded.witness)).toEqual({ ok: true });
    expect([
      /id-|pass-/.test(wire.received),
      JSON.stringify(entriesOf(store, id)).includes('pass-'),
    ]).toEqual([false, false]);
  });

  it("does not take a token that looks like a user's id for that user", async () => {
    const { url, store, port, close, open } = await site();
    const id = await open({ game: DUEL.id, users: ['a long id of some user'] });
    await close();
    await serve({ games: GAMES, store, port });
    await expect(join(url, id, { token: 'a long id of some user', resume: true })).rejects.toEqual(
      notAllowed,
    );
  });

  it("tidies a user's name, and reads a cookie", async () => {
    const name = `\u001b[2J${'x'.repeat(40)}`;
    const { url } = await site({
      authenticate: ({ headers, credential }) =>
        (credential || headers.cookie === 'a=1') && { id: '1', name },
    });
    const { id } = await post(`${url}/tables`, JSON.stringify({ game: DUEL.id }), {
      cookie: 'a=1',
    });
    expect(seating(await join(url, id, as('')))[0]).toBe(`[2J${'x'.repeat(21)}`);
  });
});

it('asks mayOpen for a new table and a change of game, and mayJoin for a join, a description and a list', async () => {
  const mayOpen = vi.fn((user, { game }) => game === RULES.id);
  const mayJoin = vi.fn(async (user, { players }) => user.name === 'North' || players === 3);
  const { url, store } = await site({ mayOpen, mayJoin });
  await expect(openTable(url, { game: DUEL.id, ...as('North') })).rejects.toEqual(notAllowed);
  expect([query(store, 'SELECT * FROM cardtable_log'), mayOpen.mock.calls[0]]).toMatchObject([
    [],
    [{ id: 'id-North' }, { game: 'duel', players: 2, options: {}, settings: { chat: false } }],
  ]);
  const open = (players) =>
    openTable(url, { game: RULES.id, players, start: 'ready', listed: true, ...as('North') });
  const [closed, public_] = [await open(2), await open(3)];
  const north = await join(url, closed, as('North'));
  await expect(north.changeGame({ game: DUEL.id })).rejects.toEqual(notAllowed);
  await expect(join(url, closed, { ...as('East'), watch: true })).rejects.toEqual(notAllowed);
  await expect(describeTable(url, closed, as('East'))).rejects.toEqual(notAllowed);
  expect(mayJoin.mock.lastCall).toMatchObject([
    { id: 'id-East' },
    { id: closed, users: ['id-North', null] },
  ]);
  expect((await listTables(url, as('East'))).map(({ id }) => id)).toEqual([public_]);
});

it('refuses as unavailable when a hook throws or hangs, holds up nobody else, and logs no secret', async () => {
  const { url, errors, open } = await site({
    authenticate({ credential, headers }) {
      if (credential === 'throws-up')
        throw new Error(`no session ${credential} in ${headers.cookie}`);
      if (credential === 'wrong-shape') return { id: 7 };
      return credential === 'hangs' ? new Promise(() => {}) : authenticate({ credential });
    },
    mayJoin: (user) => user.name !== 'East' || Promise.reject(new Error(`no row for ${user.id}`)),
  });
  const id = await open({ game: DUEL.id });
  const ask = (credential) =>
    post(`${url}/tables/${id}/join`, JSON.stringify({ credential }), {
      cookie: 'session=a-cookie',
    });
  const settled = vi.fn();
  const hanging = ask('hangs').finally(settled);
  await join(url, id, as('North'));
  const unavailable = expect.objectContaining({ status: 503, code: 'unavailable' });
  for (const credential of ['throws-up', 'wrong-shape', 'pass-East'])
    expect(await ask(credential)).toEqual(unavailable);
  expect(settled).not.toHaveBeenCalled();
  expect(await hanging).toEqual(unavailable);
  expect(errors.map(({ message }) => message)).toEqual([
    'authenticate failed: no session … in session=…',
    'authenticate failed: It must give null, or an object whose id and name are texts.',
    'mayJoin failed: no row for …',
    'authenticate failed: It took more than five seconds.',
  ]);
  expect(inspect(errors)).not.toMatch(/throws-up|a-cookie|id-East/);
});

describe('onResult', () => {
  it('hears who was dealt in, who left, and the whole game', async () => {
    const onResult = vi.fn();
    const { url, open, store } = await site({ onResult });
    const id = await open({
      game: RULES.id,
      players: 4,
      bots: 1,
      users: ['id-North', 'id-East', 'id-South'],
      awaySeconds: 0.3,
      proof: false,
    });
    await expect(join(url, id, as('West'))).rejects.toEqual(refusal('table-full'));
    const [south, east, north] = [
      await join(url, id, as('South')),
      await join(url, id, as('East')),
      await join(url, id, as('North')),
    ];
    await north.stand();
    east.close();
    await letWin(south, [south]);
    await vi.waitFor(() =>
      expect(query(store, 'SELECT DISTINCT table_id FROM cardtable_log')).toHaveLength(1),
    );
    const [[{ save, ...report }]] = onResult.mock.calls;
    expect([onResult.mock.calls.length, report]).toEqual([
      1,
      {
        table: id,
        number: 0,
        game: RULES.id,
        options: {},
        seats: [
          { user: 'id-North', name: 'North', bot: false, left: true },
          { user: 'id-East', name: 'East', bot: false, left: true },
          { user: 'id-South', name: 'South', bot: false, left: false },
          { user: null, name: 'Lynx', bot: true, left: false },
        ],
        result: {
          reason: 'finished',
          scores: [0, 0, 1, 0],
          ranking: [[2], [0, 1, 3]],
          winners: [2],
        },
      },
    ]);
    expect([loadGame(RULES, save).result, loadGame(RULES, save).save()]).toEqual([
      report.result,
      save,
    ]);
  });

  it('is called until it resolves, by the next server too, and the table is kept until then', async () => {
    const failing = vi.fn(() => Promise.reject(new Error('The ladder is down.')));
    const limits = { finishedHours: 0 };
    const { clients, id, store, close, errors, tables } = await gather(
      2,
      {},
      { onResult: failing, limits },
    );
    await letWin(clients[0], clients);
    for (const client of clients) client.close();
    await vi.waitFor(() => expect(failing.mock.calls.length).toBeGreaterThan(3), {
      timeout: 10_000,
    });
    expect([await tables(), errors]).toMatchObject([
      [{ id }],
      [{ message: expect.stringContaining('The ladder is down.') }],
    ]);
    await close();

    const onResult = vi.fn();
    await serve({ games: GAMES, store, onResult, limits });
    await vi.waitFor(() => expect(query(store, 'SELECT * FROM cardtable_log')).toEqual([]), {
      timeout: 10_000,
    });
    expect(onResult.mock.calls).toEqual([failing.mock.lastCall]);
  });

  it('still comes for a table that is closed first', async () => {
    let isUp = false;
    const onResult = vi.fn(() => isUp || Promise.reject(new Error('Down.')));
    const { clients, id, closeTable } = await gather(2, {}, { onResult });
    await clients[0].play('win');
    await closeTable(id);
    isUp = true;
    await vi.waitFor(() => expect(onResult).toHaveResolvedWith(true), { timeout: 10_000 });
  });
});

it('finds stored tables by game and by user, a page at a time, past one that is damaged', async () => {
  const { open, tables, url, store, errors } = await site({ limits: { tablesPerAddress: 1 } });
  const ids = [];
  for (let made = 0; made < 7; made++)
    ids.push(
      await open({
        game: made < 4 ? DUEL.id : RULES.id,
        players: 2,
        start: 'ready',
        users: made % 2 ? [null, 'id-East'] : [],
      }),
    );
  await join(url, ids[0], as('East'));
  await (await join(url, ids[1], as('East'))).stand();
  query(store, "UPDATE cardtable_log SET entry = '{' WHERE table_id = ?", ids[6]);
  const idsOf = async (wanted) => (await tables(wanted)).map(({ id }) => id);
  const sorted = (...places) => places.map((place) => ids[place]).sort();
  expect(await idsOf({ game: DUEL.id })).toEqual(sorted(0, 1, 2, 3));
  expect(await idsOf({ user: 'id-East' })).toEqual(sorted(0, 3, 5));
  expect(await idsOf({ user: 'id-East', game: RULES.id })).toEqual(sorted(5));
  const first = await idsOf({ limit: 4 });
  expect([first.length, ...first, ...(await idsOf({ limit: 4, after: first[3] }))]).toEqual([
    4,
    ...sorted(0, 1, 2, 3, 4, 5),
  ]);
  expect(errors).toEqual([refusal('damaged-table')]);

  for (const wrong of [{ limit: 0 }, { after: '%' }, { user: 1 }, { games: 'duel' }])
    await expect(tables(wrong)).rejects.toEqual(refusal('invalid-options'));
  for (const users of [['id-A', 'id-A'], [null, 'id-A'], ['id-A', null, null], [7]])
    await expect(open({ game: DUEL.id, bots: 1, users })).rejects.toMatchObject({
      code: 'invalid-options',
      message: expect.stringMatching(/^users(?!.*id-A)/),
    });
});

it('closes a table, and tells its clients', async () => {
  const { clients, id, closeTable, store } = await gather(2, { turnSeconds: 1 });
  expect([await closeTable(id), await closeTable(id)]).toEqual([true, false]);
  for (const client of clients) await until(client, ({ status }) => status === 'closed');
  expect([clients[0].error, entriesOf(store, id)]).toEqual([refusal('unknown-table'), []]);
});

it('drains: it is unhealthy, opens nothing, and its clients wait for the next server', async () => {
  const { clients, url, drain, open, metrics, close, store, port, errors } = await gather(2);
  expect(await statusOf(`${url}/health`)).toBe(200);
  await drain();
  expect([await statusOf(`${url}/health`), await metrics()]).toEqual([
    503,
    expect.stringContaining('\ncardtable_tables 0\n'),
  ]);
  await expect(open({ game: DUEL.id })).rejects.toEqual(refusal('unavailable'));
  await expect(openTable(url, { game: DUEL.id })).rejects.toEqual(refusal('unavailable'));
  await until(clients[0], ({ status }) => status === 'reconnecting');
  const verdict = clients[0].play('pass');
  await close();
  await serve({ games: GAMES, store, port });
  expect([await verdict, errors]).toEqual([{ ok: true }, []]);
});

it('is unhealthy while its disk is full, and well again though nobody moves', async () => {
  const { url, child } = await spawnServer({ store: newStore() });
  const limitFiles = (bytes) =>
    execFileSync('prlimit', ['--pid', `${child.pid}`, `--fsize=${bytes}:`]);
  limitFiles(1);
  await expect(openTable(url, { game: 'cleaver' })).rejects.toEqual(refusal('unavailable'));
  expect(await statusOf(`${url}/health`)).toBe(503);
  limitFiles('unlimited');
  expect(await statusOf(`${url}/health`)).toBe(200);
});

it('counts tables, connections, moves, commits and refusals', async () => {
  const { clients, metrics, join, url } = await gather(2);
  await clients[0].play('pass');
  await join().catch(() => {});
  await clients[0].say('Hello').catch(() => {});
  await describeTable(url, 'none').catch(() => {});
  await vi.waitFor(async () => expect(await metrics()).toContain('\ncardtable_connections 2\n'));
  const lines = (await metrics()).split('\n');
  expect(lines).toEqual(
    expect.arrayContaining([
      'cardtable_tables 1',
      'cardtable_moves_total 1',
      ...['table-full', 'not-allowed', 'unknown-table'].map(
        (code) => `cardtable_refusals_total{code="${code}"} 1`,
      ),
      expect.stringMatching(/^cardtable_commit_seconds_count [1-9]/),
      expect.stringMatching(/^cardtable_event_loop_lag_seconds \d/),
    ]),
  );
});

it("serves the site's routes, and shows a visitor no stack", async () => {
  const { url, errors } = await serve({
    routes(app) {
      app.get('/tables/mine', (_, response) => response.json({ own: true }));
      app.get('/broken', async () => JSON.parse('{'));
    },
  });
  expect(await (await fetch(`${url}/tables/mine`)).json()).toEqual({ own: true });
  expect([await (await fetch(`${url}/broken`)).text(), errors.length]).toEqual([
    'Internal Server Error',
    1,
  ]);
});
