// Finds the command that was asked for. Each is loaded only then, so that help comes at once.
import { didYouMean } from '../spelling.js';
import { Flags } from './flags.js';
import { UsageError, print, quoted, warn } from './output.js';
import { ownManifest } from './packages.js';
import { COMMANDS, generalHelp, helpOf, type CommandName } from './usage.js';

/** It may resolve to an exit code. */
type Command = (flags: Flags) => Promise<unknown>;

const LOADERS: Record<CommandName, () => Promise<{ command: Command }>> = {
  new: () => import('./commands/new.js'),
  dev: () => import('./commands/dev.js'),
  check: () => import('./commands/check.js'),
  simulate: () => import('./commands/simulate.js'),
  train: () => import('./commands/train.js'),
  words: () => import('./commands/words.js'),
  play: () => import('./commands/play.js'),
  build: () => import('./commands/build.js'),
  serve: () => import('./commands/serve.js'),
};

const isCommand = (name: string): name is CommandName => Object.hasOwn(COMMANDS, name);

async function dispatch([name = '--help', ...args]: string[]): Promise<unknown> {
  if (name === '--version' || name === '-v') return print(ownManifest().version);
  if (name === 'help' && args[0]) return dispatch([args[0], '--help']);
  if (['--help', '-h', 'help'].includes(name)) return print(...generalHelp());
  if (!isCommand(name)) {
    const hint = didYouMean(name, [...Object.keys(COMMANDS), '--help', '--version']);
    throw new UsageError(`There is no command ${quoted(name)}${hint}. Try cardtable --help.`);
  }
  const flags = new Flags(name, args);
  if (flags.isOn('help')) return print(...helpOf(name));
  // What a game logs must not get into a report that a program reads.
  if (flags.isOn('json')) console.log = console.info = console.error;
  return (await LOADERS[name]()).command(flags);
}

/** Resolves to the exit code: 2 for a wrong use, and 1 for a fault in a game or on the machine. */
export async function run(args: string[]): Promise<number> {
  try {
    const code = await dispatch(args);
    return typeof code === 'number' ? code : 0;
  } catch (error) {
    if (error instanceof UsageError) return (warn(error.message), 2);
    const { report } = await import('./faults.js');
    return report(error);
  }
}
