// What Colyseus needs to find a table's room in another process.
import type * as Colyseus from '@colyseus/core';
import { importFor } from '../../peers.js';
import { inTime } from '../in-time.js';
import { outageReporter } from '../outages.js';
import { connectPatiently } from './patient-redis.js';
import { unavailable } from '../problems.js';

export interface Shared extends Colyseus.ServerOptions {
  disconnect(): void;
}

export async function shareThrough(
  url: string,
  onError: (error: unknown) => void,
): Promise<Shared> {
  const [{ RedisPresence }, { RedisDriver }, { Redis }] = await importFor(
    'Redis',
    Promise.all([
      import('@colyseus/redis-presence'),
      import('@colyseus/redis-driver'),
      import('ioredis'),
    ]),
  );
  const report = outageReporter('Redis', onError);
  let latestFault = 'it does not answer';
  const redis = connectPatiently(Redis, url, ({ message, code }: NodeJS.ErrnoException) => {
    // The error itself has the command's arguments, and Redis may quote them. Those of AUTH are the password.
    latestFault = message.replace(/,? with args .*|\.$/s, '') || String(code);
    report(new Error(`Redis cannot be used: ${latestFault}.`));
  });

  class Presence extends RedisPresence {
    /** The original is a transaction, whose commands cannot be sent again one by one. */
    override async hincrbyex(
      key: string,
      field: string,
      value: number,
      seconds: number,
    ): Promise<number> {
      const total = await this.pub.hincrby(key, field, value);
      await this.pub.expire(key, seconds);
      return total;
    }

    disconnect(): void {
      for (const client of [this.pub, this.sub]) client.disconnect();
    }
  }
  const presence = new Presence(redis);
  // It is a write, so that a Redis which is full or read-only is found out before Colyseus waits for it.
  await inTime(redis.set('cardtable:started', '', 'EX', 1)).catch(() => {
    presence.disconnect();
    throw unavailable(`Cannot use Redis: ${latestFault}.`);
  });
  return { presence, driver: new RedisDriver(redis), disconnect: () => presence.disconnect() };
}
