// The example of a transport, as its processes.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { promisify } from 'node:util';
import { expect, it, onTestFinished } from 'vitest';

it('hosts a game, and plays it to the end, with the server and its clients', async () => {
  const server = spawn(process.execPath, [
    '--import',
    'tsx',
    'examples/server/main.ts',
    '--game',
    'mau-mau',
    '--port',
    '0',
  ]);
  onTestFinished(() => void server.kill());
  const [url] = /ws:\S+/.exec(await once(server.stdout, 'data'));
  const client = (flag) =>
    promisify(execFile)(process.execPath, [
      '--import',
      'tsx',
      'examples/server/client.ts',
      '--url',
      url,
      flag,
    ]);
  for (const { stdout } of await Promise.all(['--auto', '--auto', '--watch'].map(client)))
    expect(stdout).toContain('Game over');
});
