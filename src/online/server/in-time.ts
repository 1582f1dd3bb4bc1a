import { setTimeout as sleep } from 'node:timers/promises';
import { unavailable } from './problems.js';

const PATIENCE_MILLISECONDS = 7000;

/** While Redis is down, commands wait for it. A request, a start or a shutdown waits only so long. */
export async function inTime<Value>(pending: Promise<Value>): Promise<Value> {
  const timer = new AbortController();
  const late = sleep(PATIENCE_MILLISECONDS, undefined, { signal: timer.signal }).then(() =>
    Promise.reject(unavailable('The server cannot reach its other processes.')),
  );
  return Promise.race([pending, late]).finally(() => timer.abort());
}
