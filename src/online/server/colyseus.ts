// Starts and stops Colyseus, which carries the messages and finds each table's room, in whichever process that is.
import type { IncomingMessage, Server as HttpServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import type * as Colyseus from '@colyseus/core';
import { importFor } from '../peers.js';
import type { Gate } from './gate.js';
import { unavailable } from './problems.js';
import { defineRoom } from './room.js';
import type { Settings } from './settings.js';
import type { Context } from './table/live-table.js';

/** While Redis is down, commands wait for it. A request, a start or a shutdown waits this long, in milliseconds. */
const PATIENCE = 7000;

export interface Rooms {
  reserveSeat(tableId: string): Promise<unknown>;
  close(): Promise<void>;
}

/** Colyseus would log every broken frame and late reservation that a stranger sends. */
const SILENT = { debug() {}, error() {}, info() {}, trace() {}, warn() {} };

async function inTime<Value>(pending: Promise<Value>): Promise<Value> {
  const timer = new AbortController();
  const late = sleep(PATIENCE, undefined, { signal: timer.signal }).then(() =>
    Promise.reject(unavailable('The server cannot reach its other processes.')),
  );
  return Promise.race([pending, late]).finally(() => timer.abort());
}

async function sharedThrough(
  url: string,
  { onError }: Settings,
): Promise<Colyseus.ServerOptions & { disconnect(): void }> {
  const [{ RedisPresence }, { RedisDriver }, { Redis }] = await importFor(
    'Redis',
    Promise.all([
      import('@colyseus/redis-presence'),
      import('@colyseus/redis-driver'),
      import('ioredis'),
    ]),
  );
  // Colyseus awaits few of its commands, so one that was given up would end the process.
  const redis = new Redis(url, { maxRetriesPerRequest: null, retryStrategy: () => 500 });
  let isDown = false;
  redis.on('ready', () => (isDown = false));
  redis.on('error', (cause) => {
    if (!isDown) onError(new Error('Redis cannot be reached.', { cause }));
    isDown = true;
  });
  await inTime(redis.ping()).catch(() => {
    redis.disconnect();
    throw unavailable('Cannot reach Redis.');
  });

  class Presence extends RedisPresence {
    disconnect(): void {
      for (const client of [this.pub, this.sub]) client.disconnect();
    }
  }
  const presence = new Presence(redis);
  return { presence, driver: new RedisDriver(redis), disconnect: () => presence.disconnect() };
}

export async function startRooms(http: HttpServer, gate: Gate, context: Context): Promise<Rooms> {
  const { settings } = context;
  const [colyseus, { WebSocketTransport }] = await importFor(
    'cardtable/server',
    Promise.all([import('@colyseus/core'), import('@colyseus/ws-transport')]),
  );
  const { matchMaker } = colyseus;
  const shared = settings.redis ? await sharedThrough(settings.redis, settings) : undefined;
  const transport = new WebSocketTransport({
    server: http,
    maxPayload: settings.limits.messageBytes,
    verifyClient: ({ req }: { req: IncomingMessage }) => gate.admit(req),
  });
  const server = new colyseus.Server({
    transport,
    presence: shared?.presence ?? new colyseus.LocalPresence(),
    driver: shared?.driver ?? new colyseus.LocalDriver(),
    publicAddress: settings.publicAddress,
    // The proxy in front spreads the tables, and this process is the one that is known to be alive.
    selectProcessIdToCreateRoom: async () => matchMaker.processId,
    gracefullyShutdown: false,
    greet: false,
    logger: SILENT,
  });
  server.define('table', defineRoom(colyseus, context)).filterBy(['tableId']);
  await matchMaker.accept();

  return {
    reserveSeat: (tableId) => inTime(matchMaker.joinOrCreate('table', { tableId })),
    async close() {
      await inTime(matchMaker.gracefullyShutdown()).catch(settings.onError);
      shared?.disconnect();
      if (!shared) matchMaker.presence.shutdown();
    },
  };
}
