// Colyseus awaits few of its commands to Redis, so one that failed would end the process. Here none fails: a Redis that
// refuses a command, being full or read-only, is waited for like one that is down.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Command, Redis, RedisOptions } from 'ioredis';

const RETRY_MILLISECONDS = 500;

/** These begin or end a connection, and ioredis must hear if they fail. */
const OF_THE_CONNECTION = ['auth', 'select', 'client', 'info', 'quit'];

const pause = (): Promise<void> => sleep(RETRY_MILLISECONDS, undefined, { ref: false });

/** ioredis is an optional peer, so the class can only be made once that has been imported. */
export function connectPatiently(
  Base: typeof Redis,
  url: string,
  onFault: (error: Error) => void,
): Redis {
  class PatientRedis extends Base {
    readonly #places = new WeakMap<Command, number>();
    #issued = 0;
    /** Those that were refused, and all since. They keep their order, or a room's listing could outlive its removal. */
    readonly #held: Command[] = [];
    #trying: Command | undefined;

    override duplicate(changes?: Partial<RedisOptions>): Redis {
      return new PatientRedis(url, { ...this.options, ...changes });
    }

    override sendCommand(...[command, stream]: Parameters<Redis['sendCommand']>): unknown {
      // After it reconnects, ioredis sends the unanswered commands through here again.
      if (OF_THE_CONNECTION.includes(command.name) || this.#places.has(command))
        return super.sendCommand(command, stream);
      this.#places.set(command, this.#issued++);
      command.reject = (error) => this.#refused(command, error);
      if (this.#held.length === 0) return super.sendCommand(command, stream);
      this.#held.push(command);
      return command.promise;
    }

    #refused(command: Command, error: Error): void {
      if (this.status === 'end') return;
      onFault(error);
      if (command === this.#trying) void pause().then(() => super.sendCommand(command));
      else if (this.#held.push(command) === 1) void this.#sendHeld();
    }

    async #sendHeld(): Promise<void> {
      await pause();
      const placeOf = (command: Command): number => this.#places.get(command) as number;
      this.#held.sort((a, b) => placeOf(a) - placeOf(b));
      while ((this.#trying = this.#held[0])) {
        await super.sendCommand(this.#trying);
        this.#held.shift();
      }
    }
  }

  return new PatientRedis(url, {
    maxRetriesPerRequest: null,
    retryStrategy: () => RETRY_MILLISECONDS,
  }).on('error', onFault);
}
