import type { DealResult } from './trial.js';

/** A mean, with its 95% interval. */
export interface Estimate {
  /** The mean over the deals of a trial. */
  mean: number;
  /** The low end and the high one. */
  interval: [number, number];
}

/** How a model does at the normal level against `quickBot` in every other seat, or for a lone player beside it on the same deals. */
export interface TrialResult {
  /** How many points a round its side is ahead of the others. It is above 0 when that is good, even where the lowest score wins. */
  lead: Estimate;
  /** Its share of the wins: of games that have one round, and else of rounds. */
  winRate: Estimate;
}

/** What {@link trainBot} did. Its own `lead` and `winRate` are of the model that it gives, on deals that did not choose that model. */
export interface TrainingReport extends TrialResult {
  /** How many rounds it learnt from. */
  rounds: number;
  /** The trials on the way, each after so many `rounds`. `kept` says whether that model became the best so far. */
  curve: (TrialResult & { rounds: number; kept: boolean })[];
  /** Whether the model is clearly better than `quickBot`. */
  improved: boolean;
  /** How many worker threads died. Each cost its last stretch of training. */
  lostWorkers: number;
}

/** What `onProgress` is told. */
export interface TrainingProgress extends Pick<TrainingReport, 'rounds' | 'curve'> {
  /** From 0 to 1. */
  fraction: number;
}

export function estimate(samples: readonly number[]): Estimate {
  const mean = samples.reduce((sum, sample) => sum + sample, 0) / samples.length;
  const squares = samples.reduce((sum, sample) => sum + (sample - mean) ** 2, 0);
  const margin = 1.96 * Math.sqrt(squares / (samples.length - 1) / samples.length);
  return { mean, interval: [mean - margin, mean + margin] };
}

export function resultOf(deals: readonly DealResult[]): TrialResult {
  const { mean, interval } = estimate(deals.map(({ win }) => win));
  return {
    lead: estimate(deals.map(({ lead }) => lead)),
    winRate: { mean, interval: [Math.max(0, interval[0]), Math.min(1, interval[1])] },
  };
}
