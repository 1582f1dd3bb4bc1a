import { createHost } from 'cardtable';
import { onTestFinished, vi } from 'vitest';

export function hostOf(game, settings) {
  const host = createHost(game, settings);
  onTestFinished(host.close);
  return host;
}

/** Starts the time at 0, and gives the function that lets some milliseconds pass. */
export function useFakeTime() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'], now: 0 });
  onTestFinished(() => vi.useRealTimers());
  const settle = async () => {
    for (let task = 0; task < 10; task++) await new Promise(setImmediate);
  };
  return async (milliseconds) => {
    await settle();
    vi.advanceTimersByTime(milliseconds);
    await settle();
  };
}
