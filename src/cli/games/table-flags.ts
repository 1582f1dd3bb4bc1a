// The save and the options that the flags ask for.
import { limitsOf } from '../../engine/setting-up/usual.js';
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

export function givenOptions(flags: Flags, preset = flags.text('preset')): Options {
  return { ...(preset !== undefined && { preset }), ...flags.pairs('option') };
}

export const optionsOf = (rules: Rules<GameTypes>, flags: Flags, preset?: string): Options => ({
  ...limitsOf(rules),
  ...givenOptions(flags, preset),
});
