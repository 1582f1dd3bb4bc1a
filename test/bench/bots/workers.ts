// Splits a simulation over worker threads. Game n depends only on the seed and n, so the merged
// report is the same for any number of workers.
import { Worker, isMainThread, parentPort, workerData } from 'node:worker_threads';
import { mergeReports, type SimulationReport } from 'cardtable';

/** The games that one thread plays. */
export interface Share {
  first: number;
  games: number;
  onProgress: () => void;
}

/** Bots are functions and cannot be sent to a thread, so each builds them from a plain job. */
export interface Runner<Job> {
  run(job: Job, share: Share): Promise<SimulationReport>;
}

interface Order {
  runner: string;
  job: unknown;
  first: number;
  games: number;
}

// A new thread does not know TypeScript until it has loaded tsx.
const START = `import(${JSON.stringify(import.meta.resolve('tsx/esm/api'))}).then(({ register }) => {
  register();
  return import(${JSON.stringify(import.meta.url)});
})`;

async function fulfil(
  { runner, job, first, games }: Order,
  onProgress: () => void,
): Promise<SimulationReport> {
  const { run } = (await import(runner)) as Runner<unknown>;
  return run(job, { first, games, onProgress });
}

function fulfilInWorker(order: Order, onProgress: () => void): Promise<SimulationReport> {
  return new Promise((resolve, reject) => {
    new Worker(START, { eval: true, workerData: order })
      .on('message', (report: SimulationReport | null) => (report ? resolve(report) : onProgress()))
      .on('error', reject);
  });
}

/** Plays `games` games with the `run` that the module at `runner` exports. */
export async function runSplit(
  runner: URL,
  job: unknown,
  { games, workers, onProgress }: { games: number; workers: number; onProgress: () => void },
): Promise<SimulationReport> {
  const threads = Math.min(workers, games);
  const startOf = (thread: number): number => Math.floor((thread * games) / threads);
  const parts = Array.from({ length: threads }, (_, thread) => {
    const order = {
      runner: runner.href,
      job,
      first: startOf(thread),
      games: startOf(thread + 1) - startOf(thread),
    };
    return (threads === 1 ? fulfil : fulfilInWorker)(order, onProgress);
  });
  return mergeReports(await Promise.all(parts));
}

if (!isMainThread && workerData?.runner) {
  parentPort?.postMessage(await fulfil(workerData as Order, () => parentPort?.postMessage(null)));
}
