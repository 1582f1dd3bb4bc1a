// Servers that share one PostgreSQL and one Redis, for the tests of a file.
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { freePort, spawnServer } from '../online/support/servers.js';
import { newPostgres, newRedis } from './services.js';

/** Once the tests run, it has `redis` and `postgres`. */
export function useCluster() {
  const cluster = { startServer };
  beforeAll(async () => {
    Object.assign(cluster, { redis: await newRedis(), postgres: await newPostgres() });
    await Promise.all([cluster.redis.start(), cluster.postgres.start()]);
  });
  afterAll(() => Promise.all([cluster.redis?.remove(), cluster.postgres?.remove()]));

  async function startServer({ port, limits, ...others } = {}) {
    port ??= await freePort();
    const settings = {
      port,
      store: cluster.postgres.url,
      redis: cluster.redis.url,
      publicAddress: `127.0.0.1:${port}`,
      limits: { messagesPerSecond: 5000, ...limits },
      ...others,
    };
    return Object.assign(await spawnServer(settings, { COLYSEUS_PRESENCE_SHORT_TIMEOUT: '500' }), {
      port,
    });
  }
  return cluster;
}

/** Hands requests to the servers by turns, alive or not, as a plain proxy does. */
export async function proxyFor(servers) {
  let count = 0;
  const proxy = createServer((incoming, response) => {
    const { port } = servers[count++ % servers.length];
    const { method, url: path } = incoming;
    const outgoing = request(
      { host: '127.0.0.1', port, method, path, timeout: 2500, agent: false },
      (answer) => answer.pipe(response.writeHead(answer.statusCode)),
    );
    outgoing.on('timeout', () => outgoing.destroy()).on('error', () => response.destroy());
    incoming.pipe(outgoing);
  }).listen(0, '127.0.0.1');
  await once(proxy, 'listening');
  onTestFinished(() => (proxy.close(), proxy.closeAllConnections()));
  return `http://127.0.0.1:${proxy.address().port}`;
}
