import { createGame, loadGame } from 'cardtable';
import {
  UsageError,
  findBot,
  findOffering,
  gameOfSave,
  offerings,
  presetsOf,
} from '../common/catalogue.js';
import { parseFlags, readOptions, wholeNumber } from '../common/command-line.js';
import { play } from './play.js';
import { readSave } from './save-file.js';
import { watch } from './watch.js';

const HELP = `Usage: npm start -- [flags]

  --game NAME         the game to play (default: idiot)
  --players N         how many seats (default: 2); you are seat 0
  --preset NAME       the set of rules
  --option KEY=VALUE  a house rule, with VALUE as a word or as JSON; may be repeated
  --bot NAME          random, quick (the default) or strong
  --seed TEXT         the same seed gives the same deal
  --load FILE         resume a saved game
  --auto              let bots play every seat, as they do when there is no terminal
  --help              show this

Games and their presets:
${offerings.map((offering) => `  ${offering.rules.id.padEnd(19)} ${presetsOf(offering).join(', ')}`).join('\n')}`;

export async function command(args: string[]): Promise<void> {
  const flags = parseFlags(args, {
    game: { type: 'string' },
    players: { type: 'string' },
    preset: { type: 'string' },
    option: { type: 'string', multiple: true },
    bot: { type: 'string', default: 'quick' },
    seed: { type: 'string' },
    load: { type: 'string' },
    auto: { type: 'boolean' },
    help: { type: 'boolean', short: 'h' },
  });
  if (flags.help) return console.log(HELP);
  const fixedBySave = ['players', 'preset', 'option', 'seed'].find((flag) => flag in flags);
  if (flags.load !== undefined && fixedBySave) {
    throw new UsageError(`--${fixedBySave} cannot go with --load: the save decides it.`);
  }

  const saved = flags.load === undefined ? undefined : readSave(flags.load);
  const offering = findOffering(flags.game ?? gameOfSave(saved ?? '') ?? 'idiot');
  const settings = {
    players: wholeNumber('players', flags.players ?? '2'),
    seed: flags.seed,
    options: { ...offering.limits, preset: flags.preset, ...readOptions(flags.option) },
  };
  const game =
    saved === undefined ? createGame(offering.rules, settings) : loadGame(offering.rules, saved);

  const atTerminal = process.stdin.isTTY && process.stdout.isTTY;
  await (atTerminal && !flags.auto ? play : watch)(game, offering, findBot(offering, flags.bot));
}
