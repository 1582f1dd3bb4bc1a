// One thread's part in training.
import { optionRulesOf, resolveOptions } from '../../../engine/input/options.js';
import type { CompiledGame } from '../../../kit/define-game.js';
import type { Conditions } from '../../../kit/definition/setting.js';
import { Learner, type Course, type Progress, type Stretch } from '../learner.js';
import { runTrial, type DealResult, type Trial } from '../trials/trial.js';

export type Job = { stretch: Stretch } | { trial: Trial };

export type Answer<Asked extends Job> = Asked extends { trial: Trial }
  ? DealResult[]
  : Progress & { rounds: number };

export const conditionsOf = (game: CompiledGame, tables: Course['tables']): Conditions[] =>
  tables.map(({ players, options }) => ({
    players,
    options: resolveOptions(optionRulesOf(game), players, options),
    rulesVersion: game.version ?? 1,
  }));

/** Gives the function that does a thread's jobs. Each learner plays deals of its own, by its number. */
export function trainerOf(
  game: CompiledGame,
  course: Course,
  number: number,
): (job: Job) => Answer<Job> {
  const tables = conditionsOf(game, course.tables);
  const learner = new Learner(game, tables, course, number);
  return (job) =>
    'trial' in job ? runTrial(game, tables, course, job.trial) : learner.train(job.stretch);
}
