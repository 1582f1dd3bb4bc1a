import { execFileSync } from 'node:child_process';
import { readFileSync, statSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { openTable } from 'cardtable/client';
import { expect, it, onTestFinished, vi } from 'vitest';
import { outageReporter } from '../../src/online/server/outages.js';
import { entriesOf, newStore, serve, spawnServer } from './support/servers.js';

it('refuses a second server on a file, by any name, until the first has died', async () => {
  const store = newStore();
  const first = await spawnServer({ store });
  symlinkSync(store, `${store}.link`);
  for (const path of [store, `${store}.link`])
    await expect(serve({ store: path })).rejects.toMatchObject({
      code: 'unavailable',
      message: 'Cannot open the store: another server is using that file.',
    });
  const id = await openTable(first.url, { game: 'cleaver' });
  await first.kill();
  await serve({ store });
  expect(entriesOf(store, id)).toHaveLength(1);
});

it("makes a private, whole copy of a file in use, by the manual's command", async () => {
  const { url, store } = await serve();
  const id = await openTable(url, { game: 'cleaver' });
  const [command] = readFileSync('docs/online.md', 'utf8').match(/^.*sqlite3 .*$/m);
  execFileSync('sh', ['-c', `umask 022; ${command}`], { cwd: dirname(store) });
  const copy = join(dirname(store), 'copy.db');
  expect(statSync(copy).mode & 0o777).toBe(0o600);
  expect(entriesOf(copy, id)).toHaveLength(1);
});

it('tells of an outage once, then with a count each minute, and of the next one at once', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const heard = [];
  const report = outageReporter('the store', ({ message, cause }) =>
    heard.push([message, cause?.message]),
  );
  for (const text of ['first', 'second', 'third']) report(new Error(text));
  expect(heard).toHaveLength(1);
  vi.advanceTimersByTime(120_000);
  report(new Error('later'));
  expect(heard).toEqual([
    ['first', undefined],
    ['Further failures of the store in a minute: 2.', 'third'],
    ['later', undefined],
  ]);
});
