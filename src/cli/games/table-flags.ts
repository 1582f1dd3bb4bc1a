// The save and the options that the flags ask for.
import { sameJson } from '../../engine/json.js';
import type { GameTypes, Rules } from '../../index.js';
import { readText } from '../files.js';
import type { Flags } from '../flags.js';
import { UsageError } from '../output.js';

type Options = Record<string, unknown>;

/** The text of the save that this flag names, if it is given. */
export function saveOf(flags: Flags, flag: string): string | undefined {
  const file = flags.text(flag);
  if (file === undefined) return undefined;
  const needless = ['players', 'preset', 'option', 'seed'].find((name) => flags.isOn(name));
  if (needless)
    throw new UsageError(`--${needless} cannot go with --${flag}: the save decides it.`);
  return readText(file);
}

/** What a server would change in the defaults, so that a game ends. The user's own options are not held to it. */
function limitsOf({ options }: Rules<GameTypes>): Options {
  const defaults: Options = { ...options?.defaults };
  const limited = Object.entries(options?.forStrangers?.(options.defaults) ?? {});
  return Object.fromEntries(limited.filter(([name, value]) => !sameJson(value, defaults[name])));
}

export function givenOptions(flags: Flags, preset = flags.text('preset')): Options {
  return { ...(preset !== undefined && { preset }), ...flags.pairs('option') };
}

export const optionsOf = (rules: Rules<GameTypes>, flags: Flags, preset?: string): Options => ({
  ...limitsOf(rules),
  ...givenOptions(flags, preset),
});
