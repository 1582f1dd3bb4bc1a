// A bounded load on a server of our own, over loopback.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createRandom } from 'cardtable';
import { build } from 'esbuild';

/** What the players of a table go by. */
export interface Load {
  pick<Item>(items: readonly Item[]): Item;
  /** Waits until the table may move, and times the action. */
  move(table: number, action: () => Promise<unknown>): Promise<void>;
  atEnd(action: () => void): void;
}

export interface Plan {
  server: 'ours' | 'peer';
  seatTable(url: string, table: number, load: Load): Promise<void>;
  tables: number;
  /** From one move of a table to its next, in milliseconds; 0 for as fast as it can. */
  period: number;
  seconds: number;
  nodeFlags?: string[];
}

export interface Figures {
  movesPerSecond: number;
  movesPerCpuSecond: number;
  /** Of each move, in milliseconds, from the shortest. */
  waits: number[];
  mostMegabytes: number;
}

const WARM_UP_SECONDS = 8;

/** Compiled beforehand, so that no TypeScript loader is counted in the server's memory. */
async function compiledServer(): Promise<string> {
  const outfile = '.scratch/bench-server.mjs';
  await build({
    entryPoints: ['test/bench/online/server.ts'],
    outfile,
    bundle: true,
    platform: 'node',
    packages: 'external',
    format: 'esm',
    tsconfigRaw: {},
  });
  return outfile;
}

export async function runLoad({
  server,
  seatTable,
  tables,
  period,
  seconds,
  nodeFlags = [],
}: Plan): Promise<Figures> {
  const folder = mkdtempSync(join(tmpdir(), 'cardtable-'));
  const child = fork(await compiledServer(), [server, join(folder, 'tables.db')], {
    execArgv: nodeFlags,
  });
  const usage = async (): Promise<{ cpuSeconds: number; mostMegabytes: number }> => (
    child.send('?'),
    (await once(child, 'message'))[0]
  );
  const random = createRandom('load');
  const endings: (() => void)[] = [];
  let waits: number[] = [];
  let isOver = false;
  let begin = (): void => {};
  const begun = new Promise<void>((resolve) => (begin = resolve));

  const load: Load = {
    pick: (items) => items[random.int(items.length)]!,
    atEnd: (action) => endings.push(action),
    async move(table, action) {
      await begun;
      // Each table has a moment of its own in the period.
      if (period > 0)
        await sleep(1 + period - ((performance.now() + (period * table) / tables) % period));
      if (isOver) return;
      const start = performance.now();
      await action();
      waits.push(performance.now() - start);
    },
  };
  try {
    const [url] = await once(child, 'message');
    for (let first = 0; first < tables; first += 20)
      await Promise.all(
        Array.from({ length: 20 }, (_, more) => seatTable(url, first + more, load)),
      );
    begin();
    await sleep(1000 * WARM_UP_SECONDS);
    const before = await usage();
    waits = [];
    await sleep(1000 * seconds);
    const [measured, after] = [waits.slice(), await usage()];
    return {
      movesPerSecond: measured.length / seconds,
      movesPerCpuSecond: waits.length / (after.cpuSeconds - before.cpuSeconds),
      waits: measured.sort((a, b) => a - b),
      mostMegabytes: after.mostMegabytes,
    };
  } finally {
    isOver = true;
    for (const end of endings) end();
    child.disconnect();
    await once(child, 'exit');
    rmSync(folder, { recursive: true });
  }
}
