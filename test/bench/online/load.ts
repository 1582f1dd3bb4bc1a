// A bounded load on a server of our own, over loopback.
import { setTimeout as sleep } from 'node:timers/promises';
import { createRandom } from 'cardtable';
import { startServer, withStore } from './server-process.js';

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
  /** Starts other work on the server, which is not timed. */
  beside?(url: string, load: Load): Promise<void>;
}

export interface Figures {
  movesPerSecond: number;
  movesPerCpuSecond: number;
  /** Of each move, in milliseconds, from the shortest. */
  waits: number[];
  mostMegabytes: number;
}

const WARM_UP_SECONDS = 8;

export const runLoad = (plan: Plan): Promise<Figures> => withStore((store) => runOn(store, plan));

async function runOn(store: string, plan: Plan): Promise<Figures> {
  const { server, seatTable, tables, period, seconds, nodeFlags = [] } = plan;
  const { url, usage, stop } = await startServer(server, store, nodeFlags);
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
    for (let first = 0; first < tables; first += 20)
      await Promise.all(
        Array.from({ length: 20 }, (_, more) => seatTable(url, first + more, load)),
      );
    await plan.beside?.(url, load);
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
    await stop();
  }
}
