import { createGame } from '../../engine/create-game.js';
import { SETTINGS, readSettings, refuseAt } from '../../engine/input/read.js';
import type { Rules } from '../../engine/rules.js';
import type { GameTypes, OptionsInput } from '../../engine/types.js';
import { CardGameError, isCardGameError, printable, requireInteger } from '../../errors.js';
import { freshSeed, requireSeed, type Seed } from '../../random/seed.js';
import { teamsAt } from '../teams.js';
import type { Bot } from '../bot.js';
import { playGame } from '../play-game.js';
import { addCount, addWins, emptyTally, toReport, type SimulationReport } from './report.js';
import { seatingOf, teamSeatingOf } from './seating.js';

/** Settings for {@link simulate}. */
export interface SimulationSettings<T extends GameTypes> {
  /** One for each seat. They change seats from game to game, and with three or more, neighbours too. Partners stay partners. */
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
  /** Whether seats that may move out of turn are asked, as in {@link playGame}. Off by default. */
  outOfTurn?: boolean;
  /** Called after each game. If it returns a promise, the run waits for it. */
  onProgress?: (progress: { done: number; games: number }) => unknown;
}

const KEYS = [
  'bots',
  'games',
  'first',
  'seed',
  'options',
  'maxMoves',
  'onProgress',
  'outOfTurn',
] as const;

/**
 * Plays many games, with the bots changing seats, and reports who won and how.
 *
 * @throws A `CardGameError`: `invalid-options` for a wrong setting, or the refusal of a bot's move, which names the game and its seed.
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
  const given = readSettings(settings, KEYS);
  const { bots, games, first = 0, seed = freshSeed(), maxMoves = 100_000, onProgress } = given;
  if (!Array.isArray(bots)) refuseAt(SETTINGS, ['bots'], 'must be a list, with one for each seat');
  requireInteger('games', games, 1);
  requireInteger('first', first, 0, Number.MAX_SAFE_INTEGER - games);
  requireInteger('maxMoves', maxMoves, 1);
  requireSeed('seed', seed);

  const players = bots.length;
  const { options } = createGame(rules, { players, seed, options: given.options });
  const teams = teamsAt(rules, players, options);
  const tally = emptyTally(players);
  for (let number = first; number < first + games; number++) {
    const seating = teams ? teamSeatingOf(teams, number) : seatingOf(players, seed, number);
    const game = createGame(rules, {
      players,
      seed: `${seed}/${number}`,
      options: options as OptionsInput<T>,
    });
    const result = await playGame(
      game,
      seating.map((bot) => bots[bot]),
      { maxMoves, outOfTurn: given.outOfTurn },
    ).catch((error: unknown) => {
      throw namingTheGame(error, number, game.seed);
    });

    const { winners = [], reason = 'max-moves' } = result ?? {};
    // Each partner has the whole of its team's win.
    const sides = teams?.filter((team) => team.some((seat) => winners.includes(seat))) ?? winners;
    for (const seat of winners) {
      addWins(tally.seats[seat], sides.length - 1, 1);
      addWins(tally.bots[seating[seat] as number], sides.length - 1, 1);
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

/** A refusal that says how to play its game again. Other errors are the program's own, and stay so. */
function namingTheGame(cause: unknown, number: number, seed: Seed): unknown {
  if (!isCardGameError(cause)) return cause;
  const message = `Game ${number}, with the seed "${printable(String(seed), 200)}": ${cause.message}`;
  return new CardGameError(cause.code, message, cause.reason, { cause });
}
