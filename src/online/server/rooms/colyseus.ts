// Starts and stops Colyseus, which carries the messages and finds each table's room, in whichever process that is.
import { randomInt } from 'node:crypto';
import type { IncomingMessage, Server as HttpServer } from 'node:http';
import { importFor } from '../../peers.js';
import type { Context } from '../context.js';
import type { Gate } from '../http/gate.js';
import { inTime } from '../in-time.js';
import { shuttingDown } from '../problems.js';
import type { Visitor } from '../table/guest.js';
import { shareThrough } from './redis.js';
import { channelOf, defineRoom, type Notice, type OpenRoom } from './room.js';

export interface Rooms {
  /** How many this process has. */
  readonly size: number;
  reserveSeat(tableId: string, visitor: Visitor): Promise<unknown>;
  /** Tells the table's room, wherever that is. */
  tellDeleted(tableId: string): void;
  /** Sends every client away, to find their table in another process. */
  evacuate(): Promise<void>;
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
  const rooms = new Set<OpenRoom>();

  /** The proxy in front spreads the tables, and this process is the one that is known to be alive. */
  async function processForRoom(): Promise<string> {
    if (!context.isDraining) return matchMaker.processId;
    const others = (await matchMaker.stats.fetchAll()).filter(
      ({ processId }) => processId !== matchMaker.processId,
    );
    // Any of them may be draining too, and then the client's next try should find another.
    const other = others[randomInt(others.length || 1)];
    if (!other) throw shuttingDown();
    return other.processId;
  }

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
    selectProcessIdToCreateRoom: processForRoom,
    gracefullyShutdown: false,
    greet: false,
    logger: SILENT,
  });
  server.define('table', defineRoom(colyseus, context, rooms)).filterBy(['tableId']);
  await matchMaker.accept();

  return {
    get size() {
      return rooms.size;
    },
    reserveSeat: (tableId, visitor) =>
      inTime(matchMaker.joinOrCreate('table', { tableId, visitor })).catch((error) =>
        Promise.reject(context.isDraining ? shuttingDown() : error),
      ),
    tellDeleted: (tableId) =>
      void matchMaker.presence.publish(channelOf(tableId), { isDeleted: true } satisfies Notice),
    async evacuate() {
      await inTime(Promise.all([...rooms].map((room) => room.evacuate()))).catch(settings.onError);
    },
    async close() {
      await inTime(matchMaker.gracefullyShutdown()).catch(settings.onError);
      shared?.disconnect();
      if (!shared) matchMaker.presence.shutdown();
    },
  };
}
