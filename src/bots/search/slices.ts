// What the bots that think without blocking share.
import { SETTINGS, refuseAt } from '../../engine/input/read.js';
import { quote, requireInteger } from '../../errors.js';
import type { Budget } from './budget.js';

/** A bot's limits, of which either may be Infinity. With neither set, it gets `defaultIterations`. */
export function readLimits(
  { iterations, milliseconds }: Record<string, unknown>,
  defaultIterations: number,
): { playouts: number; milliseconds: number } {
  if (iterations !== undefined) requireInteger('iterations', iterations, 1);
  if (milliseconds === undefined)
    return { playouts: iterations ?? defaultIterations, milliseconds: Infinity };
  if (!(Number.isFinite(milliseconds) && (milliseconds as number) > 0))
    refuseAt(SETTINGS, ['milliseconds'], `must be a number above 0, not ${quote(milliseconds)}`);
  return { playouts: iterations ?? Infinity, milliseconds: milliseconds as number };
}

/** Runs a search, and lets other tasks have the thread each time that it yields. */
export async function runInSlices<Answer>(
  steps: Generator<void, Answer>,
  budget: Budget,
  signal: AbortSignal | undefined,
): Promise<Answer> {
  for (;;) {
    // It pauses before its first step too, or a run of quick answers would hold the thread.
    await budget.pause();
    signal?.throwIfAborted();
    const step = steps.next();
    if (step.done) return step.value;
  }
}
