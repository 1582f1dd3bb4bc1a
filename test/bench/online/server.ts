// One of the two servers, in a process of its own. It reports its address, and then its use of CPU and memory when asked.
import { mauMau } from 'cardtable/mau-mau';

const [which, store = ''] = process.argv.slice(2);

async function startOurs(): Promise<string> {
  const { serveTables } = await import('cardtable/server');
  // The whole load comes from one address.
  const limits = {
    tablesPerAddress: 5000,
    connectionsPerAddress: 5000,
    requestsPerMinute: 100_000,
    messagesPerSecond: 1000,
  };
  return (await serveTables({ games: [mauMau], store, port: 0, limits })).url;
}

async function startPeer(): Promise<string> {
  const { servePeer } = await import('./peer.js');
  return servePeer();
}

process.on('message', () => {
  const { user, system } = process.cpuUsage();
  process.send?.({
    cpuSeconds: (user + system) / 1e6,
    mostMegabytes: process.resourceUsage().maxRSS * 1.024e-3,
  });
});
process.on('disconnect', () => process.exit());
process.send?.(await (which === 'peer' ? startPeer() : startOurs()));
