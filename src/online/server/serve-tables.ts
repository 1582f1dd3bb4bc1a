import { once } from 'node:events';
import { createServer, type Server as HttpServer } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { messageOf } from '../../errors.js';
import { CardGameError, isCardGameError, type GameTypes } from '../../index.js';
import { importFor } from '../peers.js';
import { Store } from '../stores/store.js';
import type { Context } from './context.js';
import { Gate } from './http/gate.js';
import { routes } from './http/routes.js';
import { keepDeletingOldTables } from './old-tables.js';
import { outageReporter } from './outages.js';
import { storeIsDown } from './problems.js';
import { RecentCounts } from './recent-counts.js';
import { startRooms } from './rooms/colyseus.js';
import { readServerSettings, type ServerSettings, type Settings } from './settings.js';
import { deleteTable, findTables } from './site/directory.js';
import { startMeter } from './site/metrics.js';
import { tableOpener } from './site/open-table.js';
import { Results } from './site/results.js';
import type { SiteServer } from './site/types.js';

const MINUTE = 60_000;

/** What is given to it is run at the server's close, last first. */
type AtClose = (step: () => unknown) => void;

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
): Promise<SiteServer> {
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
    return { ...(await start(checked, (step) => steps.push(step))), close };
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

async function openStore(
  settings: Settings,
  atClose: AtClose,
): Promise<{ context: Context; results: Results }> {
  const meter = await startMeter();
  atClose(meter.close);
  const reportOutage = outageReporter('the store', settings.onError);
  const store = await Store.open(settings.store, {
    onCommit: meter.noteCommit,
    // The log hears the cause, and a client only that the store is down.
    onFailure: (error) => (reportOutage(error), storeIsDown()),
  }).catch(cannot('open the store'));
  atClose(() => store.close());
  const results = new Results(store, settings);
  atClose(() => results.stop());

  const recentDamage = new RecentCounts(MINUTE);
  const context: Context = {
    settings,
    store,
    meter,
    wrongCodes: new RecentCounts(MINUTE),
    lastWrites: new Map(),
    isDraining: false,
    deliver: results.deliver,
    onLaterTable: outageReporter('tables of a later release', settings.onError),
    onDamage(error, tableId) {
      if (recentDamage.countOf(tableId) > 0) return;
      recentDamage.add(tableId);
      settings.onError(error);
    },
  };
  atClose(() => Promise.all(context.lastWrites.values()));
  atClose(keepDeletingOldTables(context));
  return { context, results };
}

function createHttp({ limits }: Settings, atClose: AtClose): HttpServer {
  const http = createServer({
    headersTimeout: 10_000,
    requestTimeout: 10_000,
    connectionsCheckingInterval: 2000,
  });
  // Beside its WebSocket, each player may have a connection for requests.
  http.maxConnections = 2 * limits.connections + 100;
  const sockets = new Set<Socket>();
  http.on('connection', (socket) =>
    sockets.add(socket.once('close', () => sockets.delete(socket))),
  );
  atClose(() => {
    for (const socket of sockets) socket.destroy();
    return new Promise((resolve) => http.close(resolve));
  });
  return http;
}

function urlOf(http: HttpServer): string {
  const { address, family, port } = http.address() as AddressInfo;
  if (address === '0.0.0.0' || address === '::') return `http://localhost:${port}`;
  return `http://${family === 'IPv6' ? `[${address}]` : address}:${port}`;
}

async function start(settings: Settings, atClose: AtClose): Promise<Omit<SiteServer, 'close'>> {
  const { default: express } = await importFor('cardtable/server', import('express'));
  const { context, results } = await openStore(settings, atClose);
  const http = createHttp(settings, atClose);
  const gate = new Gate(settings);
  const rooms = await startRooms(http, gate, context);
  atClose(rooms.close);
  atClose(() => (context.isDraining = true));
  const open = tableOpener(context);
  http.on('request', await routes({ express, context, gate, rooms, open }));
  await once(http.listen(settings.port, settings.host), 'listening').catch(cannot('listen'));
  results.start();

  return {
    url: urlOf(http),
    open: (wanted) => open(wanted),
    tables: (query = {}) => findTables(query, context),
    closeTable: (id) => deleteTable(id, context, rooms.tellDeleted),
    metrics: () => context.meter.text({ tables: rooms.size, connections: gate.connections }),
    async drain() {
      context.isDraining = true;
      await rooms.evacuate();
      await Promise.all(context.lastWrites.values());
    },
  };
}
