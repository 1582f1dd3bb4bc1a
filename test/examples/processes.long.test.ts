// The example of a transport, as its processes.
import { execFile, spawn } from 'node:child_process';
import { on, once } from 'node:events';
import { promisify } from 'node:util';
import { expect, it, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';

async function startServer(...flags) {
  const args = ['--import', 'tsx', 'examples/server/main.ts', '--port', '0', ...flags];
  const server = spawn(process.execPath, args);
  onTestFinished(() => void server.kill());
  return /ws:\S+/.exec(await once(server.stdout, 'data'))[0];
}

it('hosts a game, and plays it to the end, with the server and its clients', async () => {
  const url = await startServer('--game', 'mau-mau');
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

it('limits a match so that it ends, and keeps its preset', async () => {
  const socket = new WebSocket(await startServer('--game', 'mau-mau-match', '--preset', 'prsi'));
  onTestFinished(() => socket.terminate());
  const messages = on(socket, 'message');
  await once(socket, 'open');
  socket.send(JSON.stringify({ type: 'watch' }));
  await messages.next();
  const { view } = JSON.parse((await messages.next()).value[0]);
  expect(view.options).toMatchObject({ stalemateAfter: 5000, maxRounds: 1000, packSize: 32 });
});
