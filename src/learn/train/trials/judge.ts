// Later is not always better, so models are tried as training goes on, and the best is kept.
import type { Model } from '../../model.js';
import { estimate } from './report.js';
import type { WorkerPool } from '../threads/worker-pool.js';
import type { DealResult, Trial } from './trial.js';

export interface Judging {
  pool: WorkerPool;
  seed: string;
  /** How many deals a thread plays before it is asked again. */
  dealsAtATime: number;
  signal: AbortSignal | undefined;
}

export class Judge {
  best: Model | undefined;
  /** How the best did against the quick move. */
  #bestResults: DealResult[] | undefined;
  readonly #judging: Judging;

  constructor(judging: Judging, best: Model | undefined) {
    this.#judging = judging;
    this.best = best;
  }

  /** After an abort, it plays only as many deals as it can at once. */
  async #play(trial: Omit<Trial, 'first'>): Promise<DealResult[]> {
    const { pool, dealsAtATime, signal } = this.#judging;
    const results: DealResult[] = [];
    while (results.length < trial.deals && !(signal?.aborted && results.length > 0)) {
      const left = trial.deals - results.length;
      const deals = Math.max(2, Math.min(dealsAtATime, Math.ceil(left / pool.size)));
      const jobs = Array.from({ length: pool.size }, (_, index) => ({
        trial: { ...trial, first: results.length + index * deals, deals },
      }));
      const answers = await pool.run(jobs);
      if (!answers.includes(null)) results.push(...(answers as DealResult[][]).flat());
    }
    return results;
  }

  /**
   * Tries a model against the quick move and the best so far, always on the same deals. A later model is mostly the
   * better one, so it is kept unless the trials clearly say otherwise.
   */
  async consider(model: Model, deals: number): Promise<{ results: DealResult[]; kept: boolean }> {
    const trial = { seed: `${this.#judging.seed}/trial`, deals };
    const results = await this.#play({ ...trial, model, rival: null });
    let kept = true;
    if (this.best) {
      const before = (this.#bestResults ??= await this.#play({
        ...trial,
        model: this.best,
        rival: null,
      }));
      const duel = await this.#play({ ...trial, model, rival: this.best });
      const length = Math.min(results.length, before.length, duel.length);
      const rewardOf = (list: DealResult[], deal: number): number => list[deal]?.reward as number;
      const gains = Array.from(
        { length },
        (_, deal) => rewardOf(duel, deal) + rewardOf(results, deal) - rewardOf(before, deal),
      );
      kept = estimate(gains).interval[1] >= 0;
    }
    if (kept) [this.best, this.#bestResults] = [model, results];
    return { results, kept };
  }

  /** The best against the quick move, on deals that had no part in choosing it. */
  measure(deals: number): Promise<DealResult[]> {
    const seed = `${this.#judging.seed}/report`;
    return this.#play({ model: this.best as Model, rival: null, seed, deals });
  }
}
