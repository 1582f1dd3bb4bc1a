// The players and the options that the flags ask for.
import { sameJson } from '../../engine/json.js';
import type { GameTypes, Rules } from '../../index.js';
import type { Flags } from '../flags.js';

type Options = Record<string, unknown>;

/** Two, or the nearest number that the game allows. */
export const usualPlayers = ({ players }: Rules<GameTypes>): number =>
  Math.max(players.min, Math.min(2, players.max));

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
