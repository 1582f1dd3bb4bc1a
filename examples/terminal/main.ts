import { createGame, isCardGameError, loadGame, type Game } from 'cardtable';
import { HELP, UsageError, findOffering, readFlags, type Flags } from './flags.js';
import type { Offering } from './games.js';
import { plain } from './paint.js';
import { play } from './play.js';
import { gameOfSave, readSave } from './save-file.js';
import { watch } from './watch.js';

function openGame({ game, load, players = 2, seed, options }: Flags): [Game, Offering] {
  const saved = load === undefined ? undefined : readSave(load);
  const offering = findOffering(game ?? gameOfSave(saved ?? '') ?? 'idiot');
  if (saved !== undefined) return [loadGame(offering.rules, saved), offering];
  return [createGame(offering.rules, { players, seed, options }), offering];
}

async function main(): Promise<void> {
  const flags = readFlags(process.argv.slice(2));
  if (flags.help) return console.log(HELP);
  const atTerminal = process.stdin.isTTY && process.stdout.isTTY;
  await (atTerminal && !flags.auto ? play : watch)(...openGame(flags));
}

// A reader such as `head` may close the pipe before the game ends.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

try {
  await main();
} catch (error) {
  if (!(error instanceof UsageError) && !isCardGameError(error)) throw error;
  console.error(plain(error.message));
  process.exitCode = 1;
}
