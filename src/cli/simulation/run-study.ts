// Shares a study's games out among threads. This one is the first of them, since it has the game already.
import { once } from 'node:events';
import { join } from 'node:path';
import { setImmediate as nextTask } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { mergeReports, type SimulationReport } from '../../index.js';
import { GameFault, type Fault } from '../faults.js';
import type { FoundGame } from '../games/found-game.js';
import { showProgress, warn } from '../output.js';
import { PACKAGE_ROOT } from '../packages.js';
import { bar } from '../terminal/charts.js';
import { playerOf, type Share, type Study } from './study.js';

type Play = (share: Share) => Promise<SimulationReport>;

/** A share takes about so many milliseconds. A worker's is longer, since it waits for this thread before each. */
const SHARE = { own: 10, worker: 400 };

function playerIn(worker: Worker): Play {
  return async (share) => {
    worker.postMessage(share);
    const [{ report, fault }] = (await once(worker, 'message')) as [
      { report: SimulationReport; fault?: Fault },
    ];
    if (fault) throw new GameFault(fault);
    return report;
  };
}

/** Thousands of such games would take an hour, so this is said at the first. */
function warnOfEndless({ lengths }: SimulationReport): void {
  showProgress('');
  warn(
    `A game was stopped after ${lengths.max} moves. If it should have ended, press Ctrl-C and run cardtable check.`,
  );
}

export async function runStudy(
  game: FoundGame,
  study: Study,
  games: number,
  threads: number,
): Promise<SimulationReport> {
  const playHere = await playerOf(game, study);
  const workers = Array.from(
    { length: Math.min(threads, games) - 1 },
    () => new Worker(join(PACKAGE_ROOT, 'dist/simulate-worker.js'), { workerData: study }),
  );
  let whole: SimulationReport | undefined;
  let next = 0;

  async function work(play: Play, milliseconds: number): Promise<void> {
    for (let pace = 1; next < games; await nextTask()) {
      // Shares shrink towards the end, so that the threads finish together.
      const share = {
        first: next,
        games: Math.ceil(Math.min(pace, (games - next) / (2 * threads))),
      };
      const start = performance.now();
      next += share.games;
      const report = await play(share);
      pace = Math.min(4 * share.games, (share.games * milliseconds) / (performance.now() - start));
      if (report.endings['max-moves'] && !whole?.endings['max-moves']) warnOfEndless(report);
      whole = mergeReports(whole ? [whole, report] : [report]);
      showProgress(`${bar(whole.games / games)} ${whole.games}/${games}`);
    }
  }
  try {
    await Promise.all([
      ...workers.map((worker) => work(playerIn(worker), SHARE.worker)),
      work(playHere, SHARE.own),
    ]);
    return whole as SimulationReport;
  } finally {
    next = games;
    showProgress('');
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
