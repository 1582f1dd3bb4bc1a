import { row } from '../print.js';
import { median } from '../statistics.js';
import { runLoad, type Figures } from './load.js';
import { seatOurTable, seatStrongBots } from './ours.js';
import { seatPeerTable } from './peer.js';

const p99Of = ({ waits }: Figures): number => waits[Math.floor(0.99 * waits.length)] ?? NaN;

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
  const ratios = runs.ours.map(
    (ours, round) => ours.movesPerCpuSecond / runs.peer[round]!.movesPerCpuSecond,
  );
  row('  ours against the peer', `${median(ratios).toFixed(2)}×`, '2.5×', median(ratios) >= 2.5);
}

export async function serverBots(): Promise<void> {
  const plan = {
    server: 'ours',
    seatTable: seatOurTable,
    tables: 200,
    period: 1000,
    seconds: 30,
  } as const;
  const ratios: number[] = [];
  for (let round = 0; round < 3; round++) {
    const count = { moves: 0 };
    const alone = p99Of(await runLoad(plan));
    const beside = p99Of(
      await runLoad({ ...plan, beside: (url, load) => seatStrongBots(url, 20, load, count) }),
    );
    ratios.push(beside / alone);
    row(
      '200 tables, 99% within',
      `${alone.toFixed(1)} ms alone; ${beside.toFixed(1)} ms beside strong bots, whose tables made ${count.moves} moves`,
    );
  }
  row('  beside against alone', `${median(ratios).toFixed(2)}×`, '1.5×', median(ratios) <= 1.5);
}

/** Left to itself on a large machine, V8 lets garbage pile up, so this runs with and without a limit on the heap. */
export async function serverCrowd(): Promise<void> {
  for (const nodeFlags of [['--max-old-space-size=1024'], []]) {
    const plan = { seatTable: seatOurTable, tables: 1000, period: 1000, seconds: 120, nodeFlags };
    const figures = await runLoad({ server: 'ours', ...plan });
    const [{ waits, movesPerSecond, mostMegabytes }, slow] = [figures, p99Of(figures)];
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
