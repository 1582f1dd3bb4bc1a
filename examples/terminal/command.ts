import * as prompts from '@clack/prompts';
import { createGame, createHost, loadGame, type Bot, type LiveGame } from 'cardtable';
import {
  UsageError,
  findOffering,
  offerings,
  presetsOf,
  usualPlayers,
  type Offering,
} from '../common/catalogue.js';
import { parseFlags, plain, readOptions, wholeNumber } from '../common/command-line.js';
import { chooseBot } from './bots.js';
import { importGame, isFileName } from './own-game.js';
import { play } from './play.js';
import { askAndSave, gameOfSave, readSave } from './save-file.js';
import { watch } from './watch.js';

const HELP = `Usage: npm start -- [flags]

  --game NAME         the game to play (default: idiot), or a file such as ./my-game.ts
  --players N         how many seats (default: 2, if the game allows); you are seat 0
  --preset NAME       the set of rules
  --option KEY=VALUE  a house rule, with VALUE as a word or as JSON; may be repeated
  --bot NAME          easy, normal or strong; or random, or quick (the default)
  --seed TEXT         the same seed gives the same deal
  --load FILE         resume a saved game
  --auto              let bots play every seat, as they do when there is no terminal
  --help              show this

Games and their presets:
${offerings.map((offering) => `  ${offering.rules.id.padEnd(19)} ${presetsOf(offering).join(', ')}`.trimEnd()).join('\n')}`;

const seedLabel = (game: LiveGame): string => plain(JSON.stringify(String(game.seed)));

/** A person plays seat 0 against bots. */
async function playAgainst(
  bot: Bot<unknown, unknown>,
  game: LiveGame,
  { look }: Offering,
  file?: string,
): Promise<void> {
  const host = createHost(game, { bots: [null, ...Array(game.players - 1).fill(bot)] });
  prompts.intro(plain(`${look.words.title}, ${game.players} players`));
  const isOver = await play(host.connect(0), look, {
    Undo: () => host.undo() || prompts.log.warn('You have no move to take back.'),
    Save: () => askAndSave(game, file ? `--game ${JSON.stringify(file)} ` : ''),
    'How to play': () => prompts.log.message(look.words.help(game.options).map(plain).join('\n\n')),
  }).finally(host.close);
  prompts.outro(isOver ? `The seed was ${seedLabel(game)}.` : 'Goodbye.');
}

/** Bots play every seat, and the game is printed as a spectator sees it. */
async function playAlone(
  bot: Bot<unknown, unknown>,
  game: LiveGame,
  { rules, look }: Offering,
): Promise<void> {
  console.log(`${plain(rules.id)}, ${game.players} players, seed ${seedLabel(game)}\n`);
  await new Promise((resolve, onError) => {
    const host = createHost(game, {
      bots: Array(game.players).fill(bot),
      // A fault in one's own game is better seen than played past.
      onError: (error) => (host.close(), onError(error)),
    });
    watch(host.connect(null), look).then(resolve, onError);
  });
}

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
  const file = flags.game !== undefined && isFileName(flags.game) ? flags.game : undefined;
  const offering = file
    ? await importGame(file)
    : findOffering(flags.game ?? gameOfSave(saved ?? '') ?? 'idiot');
  const settings = {
    players: wholeNumber('players', flags.players ?? String(usualPlayers(offering))),
    seed: flags.seed,
    options: { ...offering.limits, preset: flags.preset, ...readOptions(flags.option) },
  };
  const game =
    saved === undefined ? createGame(offering.rules, settings) : loadGame(offering.rules, saved);

  const isAuto = flags.auto || !(process.stdin.isTTY && process.stdout.isTTY);
  const bot = await chooseBot(offering, flags.bot, isAuto);
  await (isAuto ? playAlone(bot, game, offering) : playAgainst(bot, game, offering, file));
}
