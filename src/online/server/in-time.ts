import { setTimeout as sleep } from 'node:timers/promises';
import { unavailable } from './problems.js';

/** The same promise, but after so many milliseconds it rejects as `unavailable`, with this message. */
export async function within<Value>(
  milliseconds: number,
  pending: Promise<Value>,
  message: string,
  /** A timer that is not `ref` does not keep the process alive. */
  { ref } = { ref: true },
): Promise<Value> {
  const timer = new AbortController();
  const late = sleep(milliseconds, undefined, { signal: timer.signal, ref }).then(() =>
    Promise.reject(unavailable(message)),
  );
  return Promise.race([pending, late]).finally(() => timer.abort());
}

/** While Redis is down, commands wait for it. A request, a start or a shutdown waits only so long. */
export const inTime = <Value>(pending: Promise<Value>): Promise<Value> =>
  within(7000, pending, 'The server cannot reach its other processes.');
