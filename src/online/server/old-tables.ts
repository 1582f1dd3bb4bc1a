import { setImmediate as nextTask } from 'node:timers/promises';
import type { Context } from './context.js';

const HOUR = 60 * 60 * 1000;

/** Gives the function that stops it. */
export function keepDeletingOldTables({ settings, store }: Context): () => Promise<void> {
  const { limits } = settings;
  let isStopped = false;
  const ago = (hours: number): number => Math.round(Date.now() - hours * HOUR);
  // A store that fails has told of that, and the next sweep tries again.
  const deleteSome = (): Promise<boolean> =>
    store.deleteOld(ago(limits.finishedHours), ago(limits.abandonedHours)).catch(() => false);
  async function sweep(): Promise<void> {
    while (!isStopped && (await deleteSome())) await nextTask();
  }
  let sweeping = sweep();
  const period = Math.max(
    1000,
    (Math.min(limits.finishedHours, limits.abandonedHours, 2) * HOUR) / 10,
  );
  const timer = setInterval(() => (sweeping = sweeping.then(sweep)), period);
  return () => {
    isStopped = true;
    clearInterval(timer);
    return sweeping;
  };
}
