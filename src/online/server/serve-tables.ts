import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { setImmediate as nextTask } from 'node:timers/promises';
import { messageOf } from '../../errors.js';
import { CardGameError, isCardGameError, type GameTypes } from '../../index.js';
import { importFor } from '../peers.js';
import { Store } from '../stores/store.js';
import { startRooms } from './colyseus.js';
import { Gate } from './gate.js';
import { outageReporter } from './outages.js';
import { routes } from './routes.js';
import { readServerSettings, type ServerSettings, type Settings } from './settings.js';
import type { Context } from './table/live-table.js';

/** A server that is listening. */
export interface TableServer {
  /** Its address, for `openTable` and `joinTable`. */
  readonly url: string;
  /** Stops it. Every table stays in the store, and clients wait for it to come back. */
  close(): Promise<void>;
}

const HOUR = 60 * 60 * 1000;

/** Colyseus keeps its rooms in variables of the process. */
let isServing = false;

/**
 * Starts a server for tables of these games. It stores each move before it shows it, and sends each player only what
 * their seat may know. A process can run one at a time.
 *
 * @throws A `CardGameError`: `invalid-options` for a wrong setting or a second server, `missing-package` with what to
 * install, or `unavailable` if the port, the store or Redis cannot be had.
 */
export async function serveTables<Games extends readonly GameTypes[]>(
  settings: ServerSettings<Games>,
): Promise<TableServer> {
  const checked = readServerSettings(settings as unknown as ServerSettings);
  if (isServing)
    throw new CardGameError(
      'invalid-options',
      'A process can run only one server. Close the other first.',
    );
  isServing = true;
  const steps: (() => unknown)[] = [() => (isServing = false)];
  let closing: Promise<void> | undefined;
  async function undoSteps(): Promise<void> {
    for (const step of steps.reverse()) await Promise.resolve().then(step).catch(checked.onError);
  }
  const close = (): Promise<void> => (closing ??= undoSteps());

  try {
    return { url: await start(checked, (step) => steps.push(step)), close };
  } catch (error) {
    await close();
    throw error;
  }
}

function cannot(action: string): (cause: unknown) => never {
  return (cause) => {
    if (isCardGameError(cause)) throw cause;
    const why = messageOf(cause) || (cause as { code?: string }).code;
    throw new CardGameError('unavailable', `Cannot ${action}: ${why}.`, undefined, { cause });
  };
}

/** Gives the server's URL. What it passes to `atClose` is run last first. */
async function start(settings: Settings, atClose: (step: () => unknown) => void): Promise<string> {
  const { default: express } = await importFor('cardtable/server', import('express'));
  const store = await Store.open(settings.store).catch(cannot('open the store'));
  atClose(() => store.close());
  const context = {
    settings,
    store,
    onStoreError: outageReporter('the store', settings.onError),
    onLaterTable: outageReporter('tables of a later release', settings.onError),
  };
  atClose(keepDeletingOldTables(context));

  const http = createServer({
    headersTimeout: 10_000,
    requestTimeout: 10_000,
    connectionsCheckingInterval: 2000,
  });
  // Beside its WebSocket, each player may have a connection for requests.
  http.maxConnections = 2 * settings.limits.connections + 100;
  const sockets = new Set<Socket>();
  http.on('connection', (socket) =>
    sockets.add(socket.once('close', () => sockets.delete(socket))),
  );
  atClose(() => {
    for (const socket of sockets) socket.destroy();
    return new Promise((resolve) => http.close(resolve));
  });

  const gate = new Gate(settings);
  const rooms = await startRooms(http, gate, context);
  atClose(rooms.close);
  http.on('request', routes(express, context, gate, rooms.reserveSeat));
  await once(http.listen(settings.port, settings.host), 'listening').catch(cannot('listen'));

  const { address, family, port } = http.address() as AddressInfo;
  if (address === '0.0.0.0' || address === '::') return `http://localhost:${port}`;
  return `http://${family === 'IPv6' ? `[${address}]` : address}:${port}`;
}

/** Gives the function that stops it. */
function keepDeletingOldTables({ settings, store, onStoreError }: Context): () => Promise<void> {
  const { limits } = settings;
  let isStopped = false;
  async function sweep(): Promise<void> {
    const ago = (hours: number): number => Math.round(Date.now() - hours * HOUR);
    while (
      !isStopped &&
      (await store.deleteOld(ago(limits.finishedHours), ago(limits.abandonedHours)))
    )
      await nextTask();
  }
  let sweeping = sweep().catch(onStoreError);
  const period = Math.max(
    1000,
    (Math.min(limits.finishedHours, limits.abandonedHours, 2) * HOUR) / 10,
  );
  const timer = setInterval(() => (sweeping = sweeping.then(sweep).catch(onStoreError)), period);
  return () => {
    isStopped = true;
    clearInterval(timer);
    return sweeping;
  };
}
