// A server starts beside databases as sites really have them, or says why it cannot.
import { inspect } from 'node:util';
import { openTable } from 'cardtable/client';
import { afterAll, beforeAll, expect, it, onTestFinished, vi } from 'vitest';
import { Store } from '../../src/online/stores/store.js';
import { playFirst, refusal, sitDown } from '../online/support/players.js';
import { serve } from '../online/support/servers.js';
import { connectTo, newPostgres, newRedis } from './services.js';

const CLEAVER = { game: 'cleaver', players: 2 };

let postgres;
beforeAll(async () => {
  postgres = await newPostgres();
  await postgres.start();
  await (await Store.open(postgres.url)).close();
});
afterAll(() => postgres?.remove());

async function expectToPlay(url) {
  const { clients } = await sitDown(url, CLEAVER);
  expect(await playFirst(clients[0])).toEqual({ ok: true });
}

it('starts and plays while the log is locked as VACUUM locks it', async () => {
  await (
    await connectTo(postgres)
  ).query('BEGIN; LOCK cardtable_log IN SHARE UPDATE EXCLUSIVE MODE');
  await expectToPlay((await serve({ store: postgres.url })).url);
});

it('leaves no statement waiting in PostgreSQL that it has given up', async () => {
  const { url } = await serve({ store: postgres.url });
  const [locker, watcher] = [await connectTo(postgres), await connectTo(postgres)];
  await locker.query('BEGIN; LOCK cardtable_log');
  await expect(openTable(url, CLEAVER)).rejects.toEqual(refusal('unavailable'));
  await vi.waitFor(async () =>
    expect((await watcher.query('SELECT 1 FROM pg_locks WHERE NOT granted')).rowCount).toBe(0),
  );
});

it('starts and plays in a role that may only read and write rows', async () => {
  await (
    await connectTo(postgres)
  ).query('CREATE ROLE clerk LOGIN; GRANT SELECT, INSERT, DELETE ON cardtable_log TO clerk');
  const { url, errors } = await serve({ store: postgres.url.replace('cards@', 'clerk@') });
  await expectToPlay(url);
  expect(errors).toEqual([]);
});

it('refuses a database that cannot hold every name', async () => {
  await (
    await connectTo(postgres)
  ).query("CREATE DATABASE western ENCODING 'WIN1252' TEMPLATE template0");
  await expect(
    serve({ store: postgres.url.replace(/postgres$/, 'western') }),
  ).rejects.toMatchObject({
    code: 'unavailable',
    message: expect.stringMatching(/WIN1252.*UTF8/),
  });
});

/** All that a start which fails would put in a log. */
async function logOfStart(settings) {
  const heard = [];
  const onError = (error) => heard.push(error);
  await serve({ store: postgres.url, publicAddress: '127.0.0.1', onError, ...settings }).catch(
    onError,
  );
  return inspect(heard, { depth: Infinity, showHidden: true });
}

it.each([
  ['is wrong', ['--requirepass', 'right'], 'WRONGPASS'],
  ['is quoted back', ['--rename-command', 'AUTH', ''], 'unknown command'],
])('names the cause and not the password, if that of Redis %s', async (_, flags, cause) => {
  const redis = await newRedis(...flags);
  onTestFinished(redis.remove);
  await redis.start();
  const log = await logOfStart({ redis: redis.url.replace('//', '//:hush-hush@') });
  expect(log).toContain(cause);
  expect(log).not.toContain('hush-hush');
});

it.each([
  [{ redis: 'redis://:hush-hush@127.0.0.1:port' }, 'must be a redis:// URL'],
  [{ redis: 'tcp://:hush-hush@127.0.0.1:1' }, 'must be a redis:// URL'],
  [{ store: 'postgres://cards:hush-hush@127.0.0.1:port/cards' }, 'Invalid URL'],
])('does not quote the password in %o', async (settings, cause) => {
  const log = await logOfStart(settings);
  expect(log).toContain(cause);
  expect(log).not.toContain('hush-hush');
});
