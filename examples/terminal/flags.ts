import { parseArgs } from 'node:util';
import { offerings, type Offering } from './games.js';

/** A mistake by the user, to be shown as one line. */
export class UsageError extends Error {}

export interface Flags {
  game?: string;
  players?: number;
  seed?: string;
  options: Record<string, unknown>;
  load?: string;
  auto: boolean;
  help: boolean;
}

const presetsOf = ({ rules }: Offering): string =>
  Object.keys(rules.options?.presets ?? {}).join(', ');

export const HELP = `Usage: npm start -- [flags]

  --game NAME         the game to play (default: idiot)
  --players N         how many seats (default: 2); you are seat 0
  --preset NAME       the set of rules
  --option KEY=VALUE  a house rule, with VALUE as a word or as JSON; may be repeated
  --seed TEXT         the same seed gives the same deal
  --load FILE         resume a saved game
  --auto              let bots play every seat, as they do when there is no terminal
  --help              show this

Games and their presets:
${offerings.map((offering) => `  ${offering.rules.id.padEnd(19)} ${presetsOf(offering)}`).join('\n')}`;

const SYNTAX = {
  game: { type: 'string' },
  players: { type: 'string' },
  preset: { type: 'string' },
  option: { type: 'string', multiple: true },
  seed: { type: 'string' },
  load: { type: 'string' },
  auto: { type: 'boolean', default: false },
  help: { type: 'boolean', short: 'h', default: false },
} as const;

export function readFlags(args: string[]): Flags {
  let values;
  try {
    ({ values } = parseArgs({ args, options: SYNTAX }));
  } catch (error) {
    throw new UsageError(`${(error as Error).message.split(/\.\s/, 1)[0]}. Try --help.`);
  }
  const { players, preset, option = [], ...rest } = values;
  if (players !== undefined && !/^\d+$/.test(players)) {
    throw new UsageError(`--players takes a whole number, not "${players}".`);
  }
  const fixedBySave = ['players', 'preset', 'option', 'seed'].find((flag) => flag in values);
  if (values.load !== undefined && fixedBySave) {
    throw new UsageError(`--${fixedBySave} cannot go with --load: the save decides it.`);
  }
  return {
    ...rest,
    players: players === undefined ? undefined : Number(players),
    options: { preset, ...Object.fromEntries(option.map(readOption)) },
  };
}

function readOption(text: string): [string, unknown] {
  const [, key, value = ''] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
  if (!key) throw new UsageError(`--option takes KEY=VALUE, not "${text}".`);
  try {
    return [key, JSON.parse(value)];
  } catch {
    return [key, value];
  }
}

export function findOffering(id: string): Offering {
  const offering = offerings.find(({ rules }) => rules.id === id);
  if (offering) return offering;
  const names = offerings.map(({ rules }) => rules.id).join(', ');
  throw new UsageError(`There is no game "${id.slice(0, 40)}". The games are: ${names}.`);
}
