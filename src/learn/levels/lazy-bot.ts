import { callAnswerer } from '../../bots/ask.js';
import type { Bot } from '../../index.js';

type AnyBot = Bot<unknown, unknown>;

/**
 * A bot that is loaded when it is first asked for a move. If that fails, `fallback` plays and the cause goes to `report`.
 *
 * @param patience - After so many milliseconds of waiting, `fallback` plays until the bot has loaded.
 */
export function lazyBot(
  load: () => Promise<AnyBot>,
  fallback: AnyBot,
  patience?: number,
  report = (error: unknown): void => console.error(error),
): AnyBot {
  let current = fallback;
  let waiting: Promise<void> | undefined;
  let hasWaited = false;

  const startLoading = (): Promise<void> =>
    new Promise((resolve) => {
      const timer = patience === undefined ? undefined : setTimeout(stopWaiting, patience);
      function stopWaiting(): void {
        clearTimeout(timer);
        hasWaited = true;
        resolve();
      }
      void load()
        .then((bot) => (current = bot), report)
        .then(stopWaiting);
    });

  const answering =
    (isOutOfTurn: boolean): AnyBot =>
    (input, signal) => {
      const answer = (): unknown =>
        callAnswerer(isOutOfTurn ? current.outOfTurn : current, input, () => signal as AbortSignal);
      return hasWaited ? answer() : (waiting ??= startLoading()).then(answer);
    };
  // The first input is made before it is known whether the bot reads events.
  return Object.assign(answering(false), { outOfTurn: answering(true), readsEvents: true });
}
