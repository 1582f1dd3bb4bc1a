import { mkdtempSync, rmSync } from 'node:fs';
import { networkInterfaces, tmpdir } from 'node:os';
import { join } from 'node:path';
import { renderUnicodeCompact } from 'uqr';
import { packagesFor } from '../../online/peers.js';
import { serveTables, type ServerSettings } from '../../online/server/index.js';
import { isPostgres } from '../../online/stores/database.js';
import { bundleApp } from '../bundling/bundle-app.js';
import { faultOf, linesOf } from '../faults.js';
import type { Flags } from '../flags.js';
import { findGames } from '../games/find-games.js';
import { print, warn } from '../output.js';
import { VITE, requirePackages } from '../packages.js';
import { COMMANDS } from '../usage.js';
import { writeSite } from '../bundling/site-folder.js';

type PlainSettings = Omit<ServerSettings, 'games'>;

function settingsOf(flags: Flags): PlainSettings {
  for (const name of Object.keys(COMMANDS.serve.flags))
    flags.fallBack(name, process.env[`CARDTABLE_${name.toUpperCase().replaceAll('-', '_')}`]);
  flags.fallBack('port', process.env.PORT);
  const itemsOf = (name: string): string[] =>
    flags.list(name).flatMap((text) => text.split(',').map((item) => item.trim()));
  return {
    store: flags.text('store') ?? 'tables.db',
    port: flags.whole('port', 0, 65535),
    host: flags.text('host'),
    redis: flags.text('redis'),
    publicAddress: flags.text('public-address'),
    origins: flags.isOn('origins') ? itemsOf('origins') : undefined,
    proxies: flags.whole('proxies'),
    pace: flags.whole('pace'),
    reactionSeconds: flags.number('reaction-seconds', 0),
    limits: flags.pairs('limit', itemsOf('limit')),
  };
}

const packagesOf = ({ store, redis }: PlainSettings): string[] => [
  VITE,
  ...packagesFor(
    'cardtable/server',
    'cardtable/client',
    isPostgres(store) ? 'A store in PostgreSQL' : 'A store in a file',
  ),
  ...(redis ? packagesFor('Redis') : []),
];

/** Where other machines reach the server, if it listens for them. */
function addressesForOthers(url: string, { host = '', origins }: PlainSettings): readonly string[] {
  if (origins) return origins;
  const { hostname, port } = new URL(url);
  if (host !== '0.0.0.0' && host !== '::') return /^(127\.|\[::1\])/.test(hostname) ? [] : [url];
  const outward = Object.values(networkInterfaces())
    .flatMap((faces) => faces ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal);
  return outward.map(({ address }) => `http://${address}:${port}`);
}

function announce(url: string, settings: PlainSettings): void {
  const [first, ...others] = addressesForOthers(url, settings);
  const also = others.length > 0 ? ` (or ${others.join(', ')})` : '';
  if (first)
    print(
      `Open ${url}`,
      `Friends open ${first}${also}`,
      ...renderUnicodeCompact(first, { border: 2 }).split('\n'),
    );
  else
    print(
      `Open ${url}`,
      settings.host
        ? 'Only this machine can reach it.'
        : 'Only this machine can reach it. For friends on your network, add: --host 0.0.0.0',
    );
}

export async function command(flags: Flags): Promise<void> {
  const settings = settingsOf(flags);
  requirePackages('serve', packagesOf(settings));
  const found = await findGames(flags, { orAll: true, guardsLoops: false });
  const files = mkdtempSync(join(tmpdir(), 'cardtable-'));
  try {
    writeSite(files, await bundleApp(found, true));
    const games = found.map(({ rules, bot, model }) => ({ rules, bot, model }));
    const server = await serveTables({ ...settings, games, files, onError });
    // These stay, since npx passes a signal on, and a second must not cut the draining short.
    const stopping = new Promise((resolve) => process.on('SIGTERM', resolve).on('SIGINT', resolve));
    announce(server.url, settings);
    await stopping;
    await server.drain();
    await server.close();
  } finally {
    rmSync(files, { recursive: true, force: true });
  }
}

/** A table's error has the game's as its cause. */
function onError(error: unknown): void {
  const { cause } = Object(error) as Error;
  warn(
    ...linesOf(faultOf(error)).toSpliced(
      1,
      0,
      ...(cause === undefined ? [] : [faultOf(cause).message]),
    ),
  );
}
