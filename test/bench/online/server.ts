// One of the two servers, in a process of its own. It reports its address, and then its use of CPU and memory when asked.
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { mauMau } from 'cardtable/mau-mau';
import type { Usage } from './server-process.js';

const [which, store = ''] = process.argv.slice(2);

async function endlessHearts(): Promise<object> {
  const [{ hearts }, { defineGame }] = await Promise.all([
    import('cardtable/games'),
    import('cardtable/kit'),
  ]);
  return defineGame({ ...(hearts.definition as object), playOn: () => true } as never);
}

async function startOurs(): Promise<string> {
  const { serveTables } = await import('cardtable/server');
  // The whole load comes from one address.
  const limits = {
    tablesPerAddress: 5000,
    connectionsPerAddress: 5000,
    requestsPerMinute: 100_000,
    messagesPerSecond: 1000,
  };
  const game = which === 'endless' ? ((await endlessHearts()) as typeof mauMau) : mauMau;
  return (await serveTables({ games: [game], store, port: 0, pace: 0, limits })).url;
}

async function startPeer(): Promise<string> {
  const { servePeer } = await import('./peer.js');
  return servePeer();
}

const delays = monitorEventLoopDelay({ resolution: 1 });

process.on('message', () => {
  const { user, system } = process.cpuUsage();
  const usage = {
    cpuSeconds: (user + system) / 1e6,
    mostMegabytes: process.resourceUsage().maxRSS * 1.024e-3,
    longestBlock: delays.max / 1e6,
  };
  // Only a server that is started with --expose-gc is watched so closely.
  if (globalThis.gc) delays.enable();
  globalThis.gc?.();
  process.send?.({ ...usage, heapMegabytes: process.memoryUsage().heapUsed / 1e6 } satisfies Usage);
  setTimeout(() => delays.reset(), 10);
});
process.on('disconnect', () => process.exit());
process.send?.(await (which === 'peer' ? startPeer() : startOurs()));
