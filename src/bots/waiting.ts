// Waiting for bots and for signals.

/** How long bots may hold the thread while a signal is waiting to fire, in milliseconds. */
const LONGEST_STRETCH = 20;

/** Kept by signal and not by game, so that many short games under one signal pause too. */
const lastPauses = /* @__PURE__ */ new WeakMap<AbortSignal, number>();

export function isPromise(value: unknown): value is PromiseLike<unknown> {
  return typeof (value as PromiseLike<unknown> | undefined)?.then === 'function';
}

/**
 * A timer or an event aborts a signal, and neither can run while bots answer at once. So now and
 * then this gives a short pause to wait for.
 */
export function letSignalFire(signal: AbortSignal): Promise<void> | undefined {
  const now = Date.now();
  if (!lastPauses.has(signal)) lastPauses.set(signal, now);
  // The clock may have been set back.
  if (Math.abs(now - (lastPauses.get(signal) ?? now)) < LONGEST_STRETCH) return undefined;
  lastPauses.delete(signal);
  return new Promise((resolve) => setTimeout(resolve));
}

/** The same promise, but it rejects with the signal's reason as soon as that is aborted. */
export function unlessAborted<Value>(
  pending: PromiseLike<Value>,
  signal: AbortSignal | undefined,
): PromiseLike<Value> {
  if (!signal) return pending;
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener('abort', abort);
    void pending.then(resolve, reject).then(() => signal.removeEventListener('abort', abort));
  });
}

/** Lets timers, input and painting have their turn, without the few milliseconds that a nested `setTimeout` waits. */
export function nextTask(): Promise<void> {
  const { setImmediate } = globalThis as { setImmediate?: (callback: () => void) => unknown };
  return new Promise((resolve) => {
    if (setImmediate) return void setImmediate(resolve);
    if (typeof MessageChannel === 'undefined') return void setTimeout(resolve);
    const { port1, port2 } = new MessageChannel();
    port1.addEventListener('message', () => {
      port1.close();
      resolve();
    });
    port1.start();
    port2.postMessage(null);
  });
}
