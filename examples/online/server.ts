import { fileURLToPath } from 'node:url';
import { models } from 'cardtable/models';
import { serveTables } from 'cardtable/server';
import { build } from 'vite';
import { parseFlags, plain, runCommand, wholeNumber } from '../common/command-line.js';
import { games } from '../common/games.js';

const HELP =
  'Usage: npm run example:online -- [--port N] [--host ADDRESS] [--store FILE] [--origin URL]';

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

await runCommand(async (args) => {
  const flags = parseFlags(args, {
    port: { type: 'string', default: '2567' },
    host: { type: 'string', default: '127.0.0.1' },
    store: { type: 'string', default: 'tables.db' },
    origin: { type: 'string', multiple: true },
    help: { type: 'boolean', short: 'h' },
  });
  if (flags.help) return console.log(HELP);
  const port = wholeNumber('port', flags.port, 0, 65535);

  await build({
    root: here('.'),
    configFile: here('../browser/vite.config.ts'),
    logLevel: 'error',
  });
  const server = await serveTables({
    games: games.map((rules) => ({ rules, model: models[rules.id] })),
    store: flags.store,
    files: here('dist'),
    origins: flags.origin,
    host: flags.host,
    port,
  });
  console.log(`Open ${plain(server.url)} to start a table.`);
  if (flags.host === '127.0.0.1')
    console.log('For friends on your network, add: -- --host 0.0.0.0');
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void server.close());
});
