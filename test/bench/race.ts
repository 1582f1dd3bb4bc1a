import { Bench } from 'tinybench';
import { median } from './statistics.js';

const ROUNDS = 41;

// Every side chooses its moves with this, so that the choice costs each the same.
export const pick = <T>(items: readonly T[]): T =>
  items[Math.floor(Math.random() * items.length)] as T;

export interface Timing {
  /** The median over the rounds. */
  perSecond: number;
  unitsPerCall: number;
}

/** Times jobs that each return how much work they did. They take turns, to share any noise. */
export function race<Name extends string>(
  jobs: Record<Name, (call: number) => number>,
  batch: number,
  rounds = ROUNDS,
): Record<Name, Timing> {
  const entries = Object.entries<(call: number) => number>(jobs).map(([name, job]) => ({
    name,
    job,
    calls: 0,
    units: 0,
    rates: [] as number[],
  }));
  for (let round = 0; round < rounds; round++) {
    for (const entry of entries) {
      const bench = new Bench({
        time: 200,
        iterations: 1,
        warmup: round === 0,
        warmupTime: 1000,
        warmupIterations: 1,
        throws: true,
      });
      bench.add(entry.name, () => {
        for (let i = 0; i < batch; i++) entry.units += entry.job(entry.calls++);
      });
      const [task] = bench.runSync();
      if (task?.result.state !== 'completed') throw new Error(`${entry.name} did not run.`);
      entry.rates.push((1000 * batch) / task.result.latency.mean);
    }
  }
  const timings = entries.map(({ name, calls, units, rates }) => [
    name,
    { perSecond: (median(rates) * units) / calls, unitsPerCall: units / calls },
  ]);
  return Object.fromEntries(timings);
}
