import { availableParallelism } from 'node:os';
import {
  SETTINGS,
  readJson,
  readSettings,
  refuseAt,
  requireType,
} from '../../engine/input/read.js';
import { OPTIONS } from '../../engine/input/options.js';
import type { GameTypes, OptionsInput } from '../../engine/types.js';
import { isCardGameError, quote, requireInteger } from '../../errors.js';
import type { CompiledGame } from '../../kit/define-game.js';
import { freshSeed, requireSeed, type Seed } from '../../random/seed.js';
import type { Model } from '../model.js';
import type { Course } from './learner.js';
import type { TrainingProgress } from './trials/report.js';
import { conditionsOf } from './threads/trainer.js';

/** Settings for {@link trainBot}. It stops at whichever limit comes first, and with neither after 60 seconds. */
export interface TrainingSettings<T extends GameTypes = GameTypes> {
  /** How long it takes, its trials included. */
  seconds?: number;
  /** How many rounds it learns from. With this alone, the same `seed` and `workers` give the same model. */
  rounds?: number;
  /** The number of seats, or several to mix. By default, every number that the game allows. */
  players?: number | readonly number[];
  /** The game's options, or several sets to mix. By default, its defaults. */
  options?: OptionsInput<T> | readonly OptionsInput<T>[];
  /** A model to go on from. */
  from?: Model;
  /** Decides the deals and the first weights. By default, a new one is made. */
  seed?: Seed;
  /** How many threads train, if the game is given as a module. By default, one for each core. */
  workers?: number;
  /** Called a few times a second. */
  onProgress?: (progress: TrainingProgress) => void;
  /** Ends the training early, with the best model so far. */
  signal?: AbortSignal;
}

const DEFAULT_SECONDS = 60;
const MOST_WORKERS = 256;

const KEYS = [
  'seconds',
  'rounds',
  'players',
  'options',
  'from',
  'seed',
  'workers',
  'onProgress',
  'signal',
] as const;

export interface Plan extends Pick<TrainingSettings, 'from' | 'onProgress' | 'signal'> {
  /** Either may be Infinity. */
  seconds: number;
  rounds: number;
  seed: string;
  workers: number;
  tables: Course['tables'];
}

export function readPlan(game: CompiledGame, given: TrainingSettings, isModule: boolean): Plan {
  const settings = readSettings(given, KEYS);
  const { seconds, rounds, seed = freshSeed(), workers = availableParallelism() } = settings;
  const { from, onProgress, signal } = settings;
  if (seconds !== undefined && !(Number.isFinite(seconds) && seconds > 0))
    refuseAt(SETTINGS, ['seconds'], `must be a number above 0, not ${quote(seconds)}`);
  if (rounds !== undefined) requireInteger('rounds', rounds, 1);
  requireInteger('workers', workers, 1, MOST_WORKERS);
  requireSeed('seed', seed);
  if (onProgress !== undefined) requireType('onProgress', onProgress, 'function');
  if (signal !== undefined && typeof signal.throwIfAborted !== 'function')
    refuseAt(SETTINGS, ['signal'], 'must be an AbortSignal');
  return {
    seconds: seconds ?? (rounds === undefined ? DEFAULT_SECONDS : Infinity),
    rounds: rounds ?? Infinity,
    seed: String(seed),
    workers: isModule ? workers : 1,
    tables: readTables(game, settings),
    from,
    onProgress,
    signal,
  };
}

function listOf(name: string, given: unknown): unknown[] {
  if (!Array.isArray(given)) return [given];
  if (given.length === 0) refuseAt(SETTINGS, [name], 'must not be an empty list');
  return [...given];
}

/** Each set of options with each number of players that it can be played with. */
function readTables(
  game: CompiledGame,
  { players, options = {} }: TrainingSettings,
): Plan['tables'] {
  const { min, max } = game.players;
  const all = Array.from({ length: max - min + 1 }, (_, index) => min + index);
  const counts = listOf('players', players ?? all);
  for (const count of counts) requireInteger('players', count, min, max);

  return listOf('options', options).flatMap((given) => {
    const tables = counts.map((count) => ({
      players: count as number,
      options: readJson(given, OPTIONS),
    }));
    const playable = players === undefined ? tables.filter((table) => fits(game, table)) : [];
    if (playable.length > 0) return playable;
    // This throws for what the user asked for and cannot have.
    conditionsOf(game, tables);
    return tables;
  });
}

function fits(game: CompiledGame, table: Plan['tables'][number]): boolean {
  try {
    return conditionsOf(game, [table]).length > 0;
  } catch (error) {
    if (isCardGameError(error) && error.code === 'invalid-options') return false;
    throw error;
  }
}
