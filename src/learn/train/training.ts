// The course of one training: stretch after stretch, with trials on the way and a report at the end.
import type { CompiledGame } from '../../kit/define-game.js';
import { writeModel, type Learnt, type Model } from '../model.js';
import { Judge } from './trials/judge.js';
import type { Course, Progress, Stretch } from './learner.js';
import { meanOf, rowsByNeed } from './merge.js';
import { estimate, resultOf, type TrainingReport } from './trials/report.js';
import type { Plan } from './settings.js';
import type { WorkerPool } from './threads/worker-pool.js';

/** The learners are merged, and an abort is heeded, after about this long, or where time must not count, so many moves. */
const STRETCH = { milliseconds: 200, moves: 6000 };

/** The model is tried after each of these shares of the training. */
const TRIALS_AT = [0.1, 0.3, 0.55, 0.8, 1];

/** How many rounds each trial plays, and how many the report, as shares of those that are learnt from. */
const TRIAL_SHARE = 0.008;
const REPORT_SHARE = 0.04;
const DEALS = { fewest: 4, most: 20_000 };

/** The last trial and the report take the rest of the time. */
const TIME_FOR_TRAINING = 0.96;

/** A model that goes on learning starts this far along, with shorter steps, less entropy and less pull to the quick move. */
export const HEAD_START = { done: 0.5, decisions: 2_000_000 };

export class Training {
  readonly #game: CompiledGame;
  readonly #plan: Plan;
  readonly #course: Course;
  readonly #pool: WorkerPool;
  readonly #start: number;
  /** About how many rounds a stretch has, and one deal of a trial. */
  readonly #roundsOfStretch: number;
  readonly #roundsOfDeal: number;
  #rounds = 0;

  constructor(game: CompiledGame, plan: Plan, course: Course, pool: WorkerPool, start: number) {
    this.#game = game;
    this.#plan = plan;
    this.#course = course;
    this.#pool = pool;
    this.#start = start;
    const seats = course.tables.reduce((sum, { players }) => sum + Math.max(2, players), 0);
    this.#roundsOfStretch = Math.ceil(STRETCH.moves / Math.max(1, course.moves));
    this.#roundsOfDeal = (course.rounds * seats) / course.tables.length;
  }

  get #done(): number {
    const { seconds, rounds } = this.#plan;
    const byTime = (performance.now() - this.#start) / (1000 * seconds * TIME_FOR_TRAINING);
    return Math.min(1, Math.max(byTime, this.#rounds / rounds));
  }

  async run(from: Learnt | undefined): Promise<{ model: Model; report: TrainingReport }> {
    const { seed, signal, onProgress } = this.#plan;
    const pool = this.#pool;
    const dealsAtATime = Math.ceil(this.#roundsOfStretch / this.#roundsOfDeal);
    const judge = new Judge({ pool, seed, dealsAtATime, signal }, this.#plan.from);
    const curve: TrainingReport['curve'] = [];
    let net: Stretch['from'] = from && { ...from.weights, scale: from.scale };
    let [dealsOfTrial, triedAt] = [0, 0];

    for (let isLast = false; !isLast;) {
      const progress = await this.#stretch(net);
      const done = this.#done;
      [net, isLast] = [progress, done === 1 || signal?.aborted === true];
      if (isLast || TRIALS_AT.some((share) => triedAt < share && share <= done)) {
        dealsOfTrial ||= this.#dealsFor((TRIAL_SHARE * this.#rounds) / done);
        const { results, kept } = await judge.consider(this.#modelOf(progress), dealsOfTrial);
        curve.push({ rounds: this.#rounds, ...resultOf(results), kept });
        triedAt = done;
      }
      onProgress?.({ fraction: done, rounds: this.#rounds, curve: [...curve] });
    }

    const results = await judge.measure(this.#dealsFor(REPORT_SHARE * this.#rounds));
    const improved = estimate(results.map(({ reward }) => reward)).interval[0] > 0;
    return {
      model: judge.best as Model,
      report: {
        rounds: this.#rounds,
        curve,
        ...resultOf(results),
        improved,
        lostWorkers: pool.lost,
      },
    };
  }

  /** Has each learner go on from the net, and gives their mean. */
  async #stretch(from: Stretch['from']): Promise<Progress> {
    const { seconds, rounds, from: model } = this.#plan;
    const { size } = this.#pool;
    const isTimed = seconds < Infinity;
    const done = model ? HEAD_START.done + (1 - HEAD_START.done) * this.#done : this.#done;
    // Steps shorten stretch by stretch, so even a short training needs many.
    const milliseconds = isTimed ? Math.min(STRETCH.milliseconds, 20 * seconds) : Infinity;
    const most = isTimed
      ? Infinity
      : size * Math.min(this.#roundsOfStretch, Math.ceil(rounds / 50));
    const total = Math.min(most, rounds - this.#rounds);
    const jobs = Array.from({ length: Math.min(size, total) }, (_, index) => ({
      stretch: { done, from, milliseconds, rounds: Math.ceil((total - index) / size) },
    }));
    const answers = (await this.#pool.run(jobs)).filter((answer) => answer !== null);
    for (const answer of answers) this.#rounds += answer.rounds;
    return answers.length > 0 ? meanOf(answers) : this.#stretch(from);
  }

  #dealsFor(rounds: number): number {
    return Math.max(DEALS.fewest, Math.min(DEALS.most, Math.ceil(rounds / this.#roundsOfDeal)));
  }

  #modelOf(progress: Progress): Model {
    const learnt = { weights: progress, paths: this.#course.paths, scale: progress.scale };
    return writeModel(this.#game, learnt, rowsByNeed(progress));
  }
}
