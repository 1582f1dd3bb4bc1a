// What the app, the command and a server fill in where a person has not chosen.
import { sameJson } from '../json.js';
import type { Rules } from '../rules.js';
import type { GameTypes } from '../types.js';

type Options = Record<string, unknown>;

/** The number of players that the game allows and that is nearest to the one wanted. */
export const nearestPlayers = ({ players }: Rules<GameTypes>, wanted = 2): number =>
  Math.max(players.min, Math.min(wanted, players.max));

/**
 * What a server would change in these options, to make sure that a game ends. On their own device, a player's choices
 * go on top of these, and are not held to them.
 */
export function limitsOf(
  { options }: Rules<GameTypes>,
  usual: Options = { ...options?.defaults },
): Options {
  try {
    const limited = Object.entries(options?.forStrangers?.(usual) ?? {});
    return Object.fromEntries(limited.filter(([name, value]) => !sameJson(value, usual[name])));
  } catch {
    // What is too large for a server may still be played at home.
    return {};
  }
}
