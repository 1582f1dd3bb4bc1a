import { SETTINGS, readFields, refuseAt } from '../../engine/input/read.js';
import type { Rules } from '../../engine/rules.js';
import { requireRules } from '../../engine/start.js';
import type { GameTypes } from '../../engine/types.js';
import { requireInteger } from '../../errors.js';
import type { BotInput } from '../bot.js';
import { Budget } from './budget.js';
import { BY_THE_CLOCK, type Pacing } from './pacing.js';
import { search } from './search.js';
import { readLimits, runInSlices } from './slices.js';

const DEFAULT_ITERATIONS = 1000;

/** Settings for {@link searchBot}. */
export interface SearchSettings {
  /** How many games it plays out for each move. By default, 1,000. */
  iterations?: number;
}

/** Settings for {@link asyncSearchBot}. It stops at whichever limit comes first, and with neither after 1,000 iterations. */
export interface AsyncSearchSettings extends SearchSettings {
  /** How long it thinks for each move. */
  milliseconds?: number;
}

function requireSample<T extends GameTypes>(rules: Rules<T>): void {
  requireRules(rules);
  if (!rules.sample) refuseAt(SETTINGS, ['rules', 'sample'], 'is needed for search');
}

/**
 * A bot for any module that has `sample`. It guesses the hidden cards from its view, plays each of
 * its moves out to the end on the same guesses, and drops the worse half of the moves until one is
 * left. It answers at once, and the same input gives the same move.
 *
 * @throws A `CardGameError`: `invalid-options` for a wrong setting, or rules with no `sample`.
 *
 * @example
 * ```ts
 * import { createGame, playGame, searchBot } from 'cardtable';
 * import { cleaver, cleaverBot } from 'cardtable/cleaver';
 *
 * const game = createGame(cleaver, { seed: 'friday' });
 * await playGame(game, [searchBot(cleaver, { iterations: 100 }), cleaverBot]);
 * game.turn; // => null
 * ```
 */
export function searchBot<T extends GameTypes>(
  rules: Rules<T>,
  settings: SearchSettings = {},
): ((input: BotInput<T['view'], T['move']>) => T['move']) & {
  /** Its answer when it may move out of turn; undefined to let the chance pass. */
  outOfTurn?: (input: BotInput<T['view'], T['move']>) => T['move'] | undefined;
  /** It draws conclusions from past moves, where the module's `sample` does. */
  readsEvents?: boolean;
} {
  requireSample(rules);
  const { iterations = DEFAULT_ITERATIONS } = readFields(settings, SETTINGS, ['iterations']);
  requireInteger('iterations', iterations, 1);
  // With a budget that never pauses, the first step of the search is its last.
  const answering =
    (mayPass: boolean) =>
    (input: BotInput<T['view'], T['move']>): T['move'] =>
      search(rules, input, new Budget(iterations), mayPass).next().value;
  return Object.assign(answering(false), { outOfTurn: answering(true), readsEvents: true });
}

/**
 * The same search as {@link searchBot}, with the same move for the same iterations, but it pauses every few milliseconds.
 * So a page or a server needs no worker. It rejects with its signal's reason soon after that is aborted.
 *
 * @throws A `CardGameError`: `invalid-options` for a wrong setting, or rules with no `sample`.
 *
 * @example
 * ```ts
 * import { asyncSearchBot, createGame, playGame } from 'cardtable';
 * import { cleaver, cleaverBot } from 'cardtable/cleaver';
 *
 * const game = createGame(cleaver);
 * await playGame(game, [asyncSearchBot(cleaver, { milliseconds: 5 }), cleaverBot]);
 * game.turn; // => null
 * ```
 */
export function asyncSearchBot<T extends GameTypes>(
  rules: Rules<T>,
  settings: AsyncSearchSettings = {},
): ((input: BotInput<T['view'], T['move']>, signal?: AbortSignal) => Promise<T['move']>) & {
  /** Its answer when it may move out of turn; undefined to let the chance pass. */
  outOfTurn: (
    input: BotInput<T['view'], T['move']>,
    signal?: AbortSignal,
  ) => Promise<T['move'] | undefined>;
  /** It draws conclusions from past moves, where the module's `sample` does. */
  readsEvents: boolean;
} {
  return pacedSearchBot(rules, settings, BY_THE_CLOCK);
}

/** {@link asyncSearchBot}, with another way to share the thread. */
export function pacedSearchBot<T extends GameTypes>(
  rules: Rules<T>,
  settings: AsyncSearchSettings,
  pacing: Pacing,
): ReturnType<typeof asyncSearchBot<T>> {
  requireSample(rules);
  const fields = readFields(settings, SETTINGS, ['iterations', 'milliseconds']);
  const { playouts, milliseconds } = readLimits(fields, DEFAULT_ITERATIONS);

  const answering =
    (mayPass: boolean) =>
    async (input: BotInput<T['view'], T['move']>, signal?: AbortSignal): Promise<T['move']> => {
      const budget = new Budget(playouts, milliseconds, pacing);
      return runInSlices(search(rules, input, budget, mayPass), budget, signal);
    };
  return Object.assign(answering(false), { outOfTurn: answering(true), readsEvents: true });
}
