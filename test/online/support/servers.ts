// Servers for tests. Each has a loopback port and a store of its own, and is stopped when its test ends.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { serveTables } from 'cardtable/server';
import Libsql from 'libsql';
import { onTestFinished } from 'vitest';
import { offerings } from '../../support/offerings.js';

export function newStore() {
  const folder = mkdtempSync(join(tmpdir(), 'cardtable-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return join(folder, 'tables.db');
}

export function query(store, sql, ...values) {
  const file = new Libsql(store);
  try {
    file.exec('PRAGMA busy_timeout = 2000');
    return file.prepare(sql).all(values);
  } finally {
    file.close();
  }
}

export const entriesOf = (store, id) =>
  query(store, 'SELECT entry FROM cardtable_log WHERE table_id = ? ORDER BY n', id).map(
    ({ entry }) => JSON.parse(entry),
  );

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** In this process. What it reports is in `errors`. */
export async function serve({ store = newStore(), limits, ...settings } = {}) {
  const errors = [];
  const server = await serveTables({
    games: offerings.map(({ rules, quickBot }) => ({ rules, bot: quickBot })),
    store,
    port: 0,
    pace: 0,
    limits: { messagesPerSecond: 5000, ...limits },
    onError: (error) => errors.push(error),
    ...settings,
  });
  onTestFinished(server.close);
  return { ...server, store, errors, port: Number(new URL(server.url).port) };
}

/** In a process of its own. All that it prints is in `log`. */
export async function spawnServer(settings, env = {}) {
  const text = JSON.stringify({ limits: { messagesPerSecond: 5000 }, port: 0, ...settings });
  const child = spawn(
    process.execPath,
    ['--import', 'tsx', 'test/online/support/server-main.ts', text],
    {
      env: { ...process.env, ...env },
      stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
    },
  );
  const server = { child, log: '', exited: once(child, 'exit') };
  server.kill = () => (child.kill('SIGKILL'), server.exited);
  server.call = async (...message) => (
    child.send(message),
    (await once(child, 'message'))[0].value
  );
  onTestFinished(server.kill);
  for (const stream of [child.stdout, child.stderr])
    stream.on('data', (data) => (server.log += data));
  const [line] = await Promise.race([
    once(child.stdout, 'data'),
    server.exited.then(() => Promise.reject(new Error(server.log))),
  ]);
  return Object.assign(server, { url: String(line).trim() });
}

async function trickle(data, socket, bytesPerSecond) {
  const step = bytesPerSecond / 10;
  for (let start = 0; start < data.length && !socket.destroyed; start += step) {
    const part = data.subarray(start, start + step);
    socket.write(part);
    await sleep((1000 * part.length) / bytesPerSecond);
  }
}

/** Stands between clients and a port. It keeps all that the clients got, and can slow, lose or cut it. */
export async function wireTo(port, { bytesPerSecond } = {}) {
  const sockets = new Set();
  const wire = { port, received: '', losesReplies: false, isDown: false };
  const server = createServer((client) => {
    if (wire.isDown) return client.destroy();
    const upstream = connect(wire.port, '127.0.0.1');
    for (const socket of [client, upstream]) {
      sockets.add(socket.setNoDelay());
      socket
        .on('error', () => {})
        .on('close', () => [client, upstream].forEach((end) => end.destroySoon()));
    }
    client.pipe(upstream);
    upstream.on('data', (data) => {
      if (wire.losesReplies) return;
      wire.received += data.toString('latin1');
      if (!bytesPerSecond) return client.write(data);
      upstream.pause();
      void trickle(data, client, bytesPerSecond).then(() => upstream.resume());
    });
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  wire.cut = () => sockets.forEach((socket) => socket.destroy());
  onTestFinished(() => (wire.cut(), void server.close()));
  return Object.assign(wire, {
    url: `http://127.0.0.1:${server.address().port}`,
    ownPort: server.address().port,
  });
}
