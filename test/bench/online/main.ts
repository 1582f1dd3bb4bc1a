import { median, row } from '../print.js';
import { runLoad, type Figures } from './load.js';
import { seatOurTable } from './ours.js';
import { seatPeerTable } from './peer.js';

const SEATING = { ours: seatOurTable, peer: seatPeerTable };

export async function serverCpu(): Promise<void> {
  const runs: Record<keyof typeof SEATING, Figures[]> = { ours: [], peer: [] };
  for (let round = 0; round < 3; round++) {
    for (const server of ['ours', 'peer'] as const)
      runs[server].push(
        await runLoad({ server, seatTable: SEATING[server], tables: 200, period: 0, seconds: 15 }),
      );
  }
  for (const [server, figures] of Object.entries(runs)) {
    const rates = figures.map(({ movesPerCpuSecond }) => Math.round(movesPerCpuSecond));
    const perSecond = Math.round(median(figures.map(({ movesPerSecond }) => movesPerSecond)));
    row(
      `200 tables, ${server}`,
      `${median(rates)} moves a second of CPU (${rates.join(', ')}); ${perSecond} a second`,
    );
  }
}

/** Left to itself on a large machine, V8 lets garbage pile up, so this runs with and without a limit on the heap. */
export async function serverCrowd(): Promise<void> {
  for (const nodeFlags of [['--max-old-space-size=256'], []]) {
    const plan = { seatTable: seatOurTable, tables: 1000, period: 1000, seconds: 60, nodeFlags };
    const { waits, movesPerSecond, mostMegabytes } = await runLoad({ server: 'ours', ...plan });
    const slow = waits[Math.floor(0.99 * waits.length)] ?? NaN;
    row(`1,000 tables ${nodeFlags}`, `${movesPerSecond.toFixed(0)} moves a second`);
    row('  memory', `${mostMegabytes.toFixed(0)} MB at most`, '400 MB', mostMegabytes < 400);
    row(
      '  acknowledged in',
      `median ${median(waits).toFixed(0)} ms, 99% within ${slow.toFixed(0)} ms`,
      '100 ms',
      slow <= 100,
    );
  }
}
