import type { GameTypes, Rules } from '../../index.js';
import type { CompiledGame } from '../../kit/define-game.js';
import { readModel, type Learnt, type Model } from '../model.js';
import { requireKitGame } from '../play/position.js';
import { importGame, readSource, type GameModule } from './threads/game-module.js';
import type { Course } from './learner.js';
import type { TrainingReport } from './trials/report.js';
import { readPlan, type Plan, type TrainingSettings } from './settings.js';
import { survey } from './survey.js';
import { WorkerPool } from './threads/worker-pool.js';
import { conditionsOf } from './threads/trainer.js';
import { HEAD_START, Training } from './training.js';

/** A round is cut off after so many times the usual number of moves, but within these limits. */
const CUT_OFF = { times: 6, least: 300, most: 10_000 };

/**
 * Teaches a bot a kit game, by having it play against itself. Given the game, it trains on this thread, and lets other
 * tasks run a few times a second. Given where to import the game from, it trains on a thread for each core.
 *
 * @returns The model for `learnedBot`, and how well that plays.
 *
 * @throws A `CardGameError`: `invalid-options` for a wrong setting, or rules that are not from `defineGame`; `invalid-model` for a
 * `from` that cannot be used; or a {@link TrainingError} for a game that throws or never ends.
 *
 * @example
 * ```ts
 * import { scopa } from 'cardtable/games';
 * import { trainBot } from 'cardtable/train';
 *
 * const { model, report } = await trainBot(scopa, { players: 2, rounds: 20 });
 * model.game; // => 'scopa'
 * report.rounds; // => 20
 * ```
 */
export async function trainBot<T extends GameTypes>(
  rules: Rules<T> | GameModule,
  settings: NoInfer<TrainingSettings<T>> = {},
): Promise<{ model: Model; report: TrainingReport }> {
  const source = 'module' in Object(rules) ? readSource(rules as GameModule) : undefined;
  const game = requireKitGame(source ? await importGame(source) : rules);
  const plan = readPlan(game, settings as object, source !== undefined);
  const start = performance.now();
  const from = plan.from === undefined ? undefined : readModel(plan.from, game.id);
  plan.signal?.throwIfAborted();

  const course = courseOf(game, plan, from);
  const pool = new WorkerPool(game, course);
  try {
    if (source && plan.workers > 1) await pool.startWorkers(source);
    return await new Training(game, plan, course, pool, start).run(from);
  } finally {
    await pool.stop();
  }
}

function courseOf(game: CompiledGame, plan: Plan, from: Learnt | undefined): Course {
  const { tables, seed, workers } = plan;
  const found = survey(game, conditionsOf(game, tables), seed);
  const mostMoves = Math.max(CUT_OFF.least, Math.ceil(CUT_OFF.times * found.moves));
  return {
    ...found,
    // The model's rows mean what they do only with its own paths and scale.
    ...(from && { paths: from.paths, scale: from.scale }),
    tables,
    seed,
    learners: workers,
    mostMoves: Math.min(CUT_OFF.most, mostMoves),
    decisionsBefore: from ? HEAD_START.decisions : 0,
  };
}
