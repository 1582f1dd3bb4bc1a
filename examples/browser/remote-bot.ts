import type { Bot, BotInput } from 'cardtable';

export interface Question extends Omit<BotInput<unknown, unknown>, 'random'> {
  game: string;
  bot: string;
  seed: number;
}

let worker: Worker | undefined;

/** A bot that runs in the worker. A Random cannot be sent there, so a seed drawn from it is. */
export function remoteBot(game: string, bot: string): Bot<unknown, unknown> {
  return ({ random, ...input }) =>
    new Promise((resolve, reject) => {
      worker ??= new Worker(new URL('./bot-worker.ts', import.meta.url), { type: 'module' });
      worker.onerror = () => {
        worker = undefined;
        reject(new Error('The bot could not be started. Reload the page to go on.'));
      };
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }) => {
        port1.close();
        resolve(data);
      };
      worker.postMessage({ ...input, game, bot, seed: random.next() } satisfies Question, [port2]);
    });
}
