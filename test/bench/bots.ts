import { availableParallelism } from 'node:os';
import { searchBot, simulate, type Bot } from 'cardtable';
import { findOffering } from '../../examples/common/catalogue.js';
import { progressBar } from '../../examples/simulate/charts.js';
import { runSplit } from '../../examples/simulate/workers.js';
import { YARDSTICKS, type Duel } from './duel.js';
import { median, row } from './print.js';

/** No bot may be tuned on these seeds. If a result here leads to a change, take a new seed. */
const SEEDS = { idiot: 'unseen', cleaver: 'held out', 'mau-mau': 'held out' };

const DUELS = [
  { game: 'idiot', bot: 'own', games: 20_000, target: 55 },
  { game: 'cleaver', bot: 'own', games: 20_000, target: 70 },
  { game: 'mau-mau', bot: 'own', games: 20_000, target: 53 },
  { game: 'idiot', bot: 'search', games: 600, target: 75 },
  { game: 'cleaver', bot: 'search', games: 400, target: 90 },
  { game: 'mau-mau', bot: 'search', games: 2000, target: 57 },
] as const;

export async function strength(): Promise<void> {
  for (const { game, bot, games, target } of DUELS) {
    const duel: Duel = { game, bot, seed: SEEDS[game] };
    const split = { games, workers: availableParallelism(), onProgress: progressBar(games) };
    const report = await runSplit(new URL('duel.ts', import.meta.url), duel, split);
    const [rate = 0, low, high] = report.bots
      .slice(0, 1)
      .flatMap(({ rate, interval }) => [rate, ...interval].map((share) => 100 * share));
    const figure = `${rate.toFixed(1)}% (${low?.toFixed(1)}–${high?.toFixed(1)}) of ${games} games`;
    row(
      `${game}, ${bot === 'own' ? 'its own bot' : 'searchBot'}`,
      figure,
      `${target}%`,
      rate >= target,
    );
  }
}

export async function searchTime(): Promise<void> {
  for (const [game, yardstick] of Object.entries(YARDSTICKS)) {
    const { rules } = findOffering(game);
    const search = searchBot(rules);
    const times: number[] = [];
    const timed: Bot<unknown, unknown> = (input) => {
      const start = performance.now();
      const move = search(input);
      // A forced move takes no time, and would flatter the median.
      if (input.legalMoves.length > 1) times.push(performance.now() - start);
      return move;
    };
    await simulate(rules, {
      bots: [timed, yardstick as Bot<unknown, unknown>],
      games: 10,
      seed: 'timing',
    });
    const figure = `median ${median(times).toFixed(0)} ms, longest ${Math.max(...times).toFixed(0)} ms, ${times.length} moves`;
    row(game, figure, '100 ms', median(times) < 100);
  }
}
