import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { createGame, type GameTypes, type Rules } from 'cardtable';
import { UsageError, parseFlags, plain, runCommand, wholeNumber } from '../common/command-line.js';
import { findGame } from './find-game.js';
import { hostGame } from './host.js';

const HELP =
  'Usage: npm run example:server -- [--game NAME] [--players N] [--preset NAME] [--port N] [--host ADDRESS]';

/** The options that make sure that a game ends. It leaves out the other defaults, which would override a preset. */
function limitsOf({ options }: Rules<GameTypes>): object {
  const defaults: Record<string, unknown> = { ...options?.defaults };
  const limited = Object.entries(options?.forStrangers?.(defaults) ?? {});
  return Object.fromEntries(limited.filter(([name, value]) => value !== defaults[name]));
}

await runCommand(async (args) => {
  const flags = parseFlags(args, {
    game: { type: 'string', default: 'idiot' },
    players: { type: 'string' },
    preset: { type: 'string' },
    port: { type: 'string', default: '8080' },
    host: { type: 'string', default: '127.0.0.1' },
    help: { type: 'boolean', short: 'h' },
  });
  if (flags.help) return console.log(HELP);
  if (!flags.host) throw new UsageError('--host needs an address.');
  const rules = findGame(flags.game);
  const { min, max } = rules.players;
  // No seed is given, so the game makes one that nobody can guess.
  const game = createGame(rules, {
    players: wholeNumber('players', flags.players ?? String(Math.max(min, Math.min(2, max)))),
    options: { ...limitsOf(rules), preset: flags.preset } as never,
  });

  const server = hostGame(rules.id, game, {
    host: flags.host,
    port: wholeNumber('port', flags.port, 0, 65535),
  });
  await once(server, 'listening').catch((error: Error) => {
    throw new UsageError(`Cannot listen: ${error.message}.`);
  });
  const { address, family, port } = server.address() as AddressInfo;
  const url = `ws://${family === 'IPv6' ? `[${address}]` : address}:${port}`;
  console.log(`Hosting ${rules.id} for ${game.players} at ${plain(url)}`);
  console.log(`Take a seat with: npm run example:client -- --url ${url}`);
});
