import { SETTINGS, createGame } from '../engine/create-game.js';
import { readFields, refuseAt } from '../engine/input.js';
import type { Rules } from '../engine/rules.js';
import type { GameTypes, OptionsInput } from '../engine/types.js';
import { requireInteger } from '../errors.js';
import { freshSeed, requireSeed, type Seed } from '../random/seed.js';
import type { Bot } from './bot.js';
import { playGame } from './play-game.js';
import { addCount, addWins, emptyTally, toReport, type SimulationReport } from './report.js';

/** Settings for {@link simulate}. */
export interface SimulationSettings<T extends GameTypes> {
  /** One for each seat. In game n, bot i sits in seat (i + n) mod the number of seats. */
  bots: readonly Bot<T['view'], T['move']>[];
  /** How many games to play. */
  games: number;
  /** The number of the first game, for a run that is split. By default, 0. */
  first?: number;
  /** Game n depends only on this and on n. By default, one is made. */
  seed?: Seed;
  /** The options to play under. */
  options?: OptionsInput<T>;
  /** A game is stopped at this length, and has no winner. By default, 100,000. */
  maxMoves?: number;
  /** Called after each game. If it returns a promise, the run waits for it. */
  onProgress?: (progress: { done: number; games: number }) => unknown;
}

const KEYS = ['bots', 'games', 'first', 'seed', 'options', 'maxMoves', 'onProgress'];

/**
 * Plays many games, with the bots rotating through the seats, and reports who won and how.
 *
 * @example
 * ```ts
 * import { randomBot, simulate } from 'cardtable';
 * import { cleaver, cleaverBot } from 'cardtable/cleaver';
 *
 * const report = await simulate(cleaver, { bots: [cleaverBot, randomBot], games: 50, seed: 1 });
 * report.bots.map(({ interval }) => interval[0] > 0.5); // => [true, false]
 * ```
 */
export async function simulate<T extends GameTypes>(
  rules: Rules<T>,
  settings: NoInfer<SimulationSettings<T>>,
): Promise<SimulationReport> {
  readFields(settings, SETTINGS, KEYS);
  const { bots, games, first = 0, seed = freshSeed(), maxMoves = 100_000, onProgress } = settings;
  if (!Array.isArray(bots)) refuseAt(SETTINGS, ['bots'], 'must be a list, with one for each seat');
  requireInteger('games', games, 1);
  requireInteger('first', first, 0, Number.MAX_SAFE_INTEGER - games);
  requireInteger('maxMoves', maxMoves, 1);
  requireSeed('seed', seed);

  const players = bots.length;
  const { options } = createGame(rules, { players, seed, options: settings.options });
  const tally = emptyTally(players);
  for (let number = first; number < first + games; number++) {
    const botIn = (seat: number): number => (seat + players - (number % players)) % players;
    const game = createGame(rules, {
      players,
      seed: `${seed}/${number}`,
      options: options as OptionsInput<T>,
    });
    const result = await playGame(
      game,
      bots.map((_, seat) => bots[botIn(seat)]),
      { maxMoves },
    );

    const { winners = [], reason = 'max-moves' } = result ?? {};
    for (const seat of winners) {
      addWins(tally.seats[seat], winners.length - 1, 1);
      addWins(tally.bots[botIn(seat)], winners.length - 1, 1);
    }
    addCount(tally.lengths, String(game.moveCount), 1);
    addCount(tally.endings, reason, 1);
    await onProgress?.({ done: number - first + 1, games });
  }
  return toReport(
    { game: rules.id, seed, options, maxMoves, ranges: [[first, first + games]] },
    tally,
  );
}
