import { availableParallelism } from 'node:os';
import { asyncSearchBot, createGame, playGame, searchBot, simulate, type Bot } from 'cardtable';
import { findOffering } from '../../support/offerings.js';
import { cheat } from '../../../examples/games/cheat.js';
import { hearts } from '../../../examples/games/hearts.js';
import { estimate, inWords, median } from '../statistics.js';
import { runSplit } from './workers.js';
import { CONTESTS, SEED } from './contests.js';
import { row } from '../print.js';
import {
  cleaverYardstick,
  heartsYardstick,
  idiotYardstick,
  mauMauYardstick,
} from './yardsticks.js';

const YARDSTICKS = { idiot: idiotYardstick, cleaver: cleaverYardstick, 'mau-mau': mauMauYardstick };

const percent = (share: number): string => (100 * share).toFixed(1);

export async function strength(): Promise<void> {
  for (const [name, { games, aim }] of Object.entries(CONTESTS)) {
    const split = { games, workers: availableParallelism(), onProgress: () => {} };
    const [{ rate = 0, interval = [] } = {}] = (
      await runSplit(new URL('contests.ts', import.meta.url), name, split)
    ).bots;
    row(
      name,
      `${percent(rate)}% (${interval.map(percent).join('–')}) of ${games} games`,
      `${percent(aim)}%`,
      rate >= aim,
    );
  }
}

/** Search's points in first rounds of Hearts, against three yardsticks. */
export async function heartsStrength(): Promise<void> {
  const points: number[] = [];
  for (let round = 0; round < 200; round++) {
    const game = createGame(hearts, { seed: `${SEED}/${round}` });
    const seat = round % 4;
    const bots = [0, 1, 2, 3].map((other) =>
      other === seat ? asyncSearchBot(hearts, { milliseconds: 100 }) : heartsYardstick,
    );
    while (game.view(null).round === 0) await playGame(game, bots, { maxMoves: 1 });
    points.push(game.view(null).totals[seat] ?? 0);
  }
  const taken = estimate(points);
  const figure = `${inWords(taken)} points in ${points.length} rounds`;
  row('Hearts, 100 ms a move', figure, '3 at most', taken.mean <= 3);
}

/** How long asyncSearchBot keeps other tasks waiting, and how far it runs past its time. */
export async function searchPauses(): Promise<void> {
  for (const rules of [findOffering('idiot').rules, hearts, cheat] as ReturnType<
    typeof findOffering
  >['rules'][]) {
    const search = asyncSearchBot(rules, { milliseconds: 100 });
    const [waits, times]: [number[], number[]] = [[], []];
    const timed: Bot<unknown, unknown> = async (input) => {
      const start = performance.now();
      let last = start;
      let isThinking = true;
      (function tick(): void {
        if (!isThinking) return;
        waits.push(performance.now() - last);
        last = performance.now();
        setImmediate(tick);
      })();
      const move = await search(input);
      isThinking = false;
      times.push(performance.now() - start);
      return move;
    };
    await playGame(createGame(rules, { players: 4, seed: 'pauses' }), Array(4).fill(timed), {
      maxMoves: 40,
    });
    const figure = `holds the thread ${median(waits).toFixed(1)} ms, at most ${Math.max(...waits).toFixed(0)}; answers within ${Math.max(...times).toFixed(0)} ms`;
    row(`${rules.id}, 100 ms a move`, figure);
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
