import { randomBot, type Bot } from '../bots/bot.js';
import type { Game } from '../engine/game.js';
import { TYPE_NAMES } from '../engine/input/phrases.js';
import {
  SETTINGS,
  readSettings,
  refuseAt,
  requireNumber,
  requireType,
} from '../engine/input/read.js';
import type { GameTypes } from '../engine/types.js';
import { usualName } from '../words/seat-names.js';
import { neverGivingUp } from './stand-in.js';

/** Settings for {@link createHost}. */
export interface HostSettings<T extends GameTypes = GameTypes> {
  /** One for each seat, with null for a person. By default, all are people. */
  bots?: readonly (Bot<T['view'], T['move']> | null)[];
  /** One for each seat. A seat whose name is null, or all by default, is called after an animal. */
  names?: readonly (string | null)[];
  /** The least time before each move of a bot, in milliseconds. By default, 0. */
  pace?: number;
  /** How long a seat that must move may take. Then `standIn` makes that one move. */
  turnSeconds?: number;
  /** How long bots wait for a person who has just got the chance to move out of turn. By default, 0. */
  reactionSeconds?: number;
  /** By default the first of `bots`, or else `randomBot`, but it never gives up while there is another move. */
  standIn?: Bot<T['view'], T['move']>;
  /** Hears of a bot, a listener or an event that throws, and of a bot's illegal move. By default, `console.error`. */
  onError?: (error: unknown) => void;
}

export const neverThrowing =
  (onError: (error: unknown) => void) =>
  (error: unknown): void => {
    try {
      onError(error);
    } catch {
      // There is nobody left to tell, and the game must go on.
    }
  };

/** Timers cannot wait much longer than this. */
const MAX_SECONDS = 24 * 24 * 60 * 60;

export const requirePace = (pace: unknown): void =>
  requireNumber('pace', pace, 0, 1000 * MAX_SECONDS);

function bySeat<Item>(
  name: string,
  list: readonly (Item | null)[] | undefined,
  players: number,
  type: 'function' | 'string',
): (Item | null)[] {
  if (list === undefined) return Array(players).fill(null);
  if (!Array.isArray(list) || list.length !== players)
    refuseAt(
      SETTINGS,
      [name],
      `must be a list of ${players}, with ${TYPE_NAMES[type]} or null for each seat`,
    );
  const items = Array.from(list as readonly (Item | null)[], (item) => item ?? null);
  items.forEach((item, seat) => item === null || requireType(`${name}[${seat}]`, item, type));
  return items;
}

export function readHostSettings<T extends GameTypes>(
  settings: HostSettings<T>,
  game: Game<T>,
): Required<Omit<HostSettings<T>, 'names' | 'turnSeconds'>> & {
  names: string[];
  turnSeconds: number | undefined;
} {
  const { players } = game;
  const {
    bots,
    names,
    pace = 0,
    turnSeconds,
    reactionSeconds = 0,
    standIn,
    onError = (error: unknown) => console.error(error),
  } = readSettings(settings, [
    'bots',
    'names',
    'pace',
    'turnSeconds',
    'reactionSeconds',
    'standIn',
    'onError',
  ]);
  requirePace(pace);
  if (turnSeconds !== undefined) requireNumber('turnSeconds', turnSeconds, 0.001, MAX_SECONDS);
  requireNumber('reactionSeconds', reactionSeconds, 0, MAX_SECONDS);
  requireType('onError', onError, 'function');
  if (standIn !== undefined) requireType('standIn', standIn, 'function');
  const botsBySeat = bySeat('bots', bots, players, 'function');
  return {
    bots: botsBySeat,
    standIn: standIn ?? neverGivingUp(botsBySeat.find(Boolean) ?? randomBot, game),
    names: bySeat('names', names, players, 'string').map((name, seat) => name ?? usualName(seat)),
    pace,
    turnSeconds,
    reactionSeconds,
    onError: neverThrowing(onError),
  };
}
