// Starts and stops Colyseus, which carries the messages and finds each table's room, in whichever process that is.
import type { IncomingMessage, Server as HttpServer } from 'node:http';
import { importFor } from '../peers.js';
import type { Gate } from './gate.js';
import { inTime } from './in-time.js';
import { shareThrough } from './redis.js';
import { defineRoom } from './room.js';
import type { Context } from './table/live-table.js';

export interface Rooms {
  reserveSeat(tableId: string): Promise<unknown>;
  close(): Promise<void>;
}

/** Colyseus would log every broken frame and late reservation that a stranger sends. */
const SILENT = { debug() {}, error() {}, info() {}, trace() {}, warn() {} };

export async function startRooms(http: HttpServer, gate: Gate, context: Context): Promise<Rooms> {
  const { settings } = context;
  const [colyseus, { WebSocketTransport }] = await importFor(
    'cardtable/server',
    Promise.all([import('@colyseus/core'), import('@colyseus/ws-transport')]),
  );
  const { matchMaker } = colyseus;
  const shared = settings.redis ? await shareThrough(settings.redis, settings.onError) : undefined;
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
