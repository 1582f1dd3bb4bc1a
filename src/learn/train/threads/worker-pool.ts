// The threads that train. If one dies the others go on, and if all do, the main thread.
import { Worker } from 'node:worker_threads';
import { nextTask } from '../../../bots/waiting.js';
import { CardGameError, messageOf } from '../../../errors.js';
import type { CompiledGame } from '../../../kit/define-game.js';
import type { TrainingError } from '../training-error.js';
import type { Source } from './game-module.js';
import type { Course } from '../learner.js';
import { trainerOf, type Answer, type Job } from './trainer.js';

export interface WorkerData {
  source: Source;
  course: Course;
  number: number;
}

export type Reply =
  { answer: unknown } | { refusal: Pick<TrainingError, 'code' | 'message' | 'save'> };

class WorkerDied extends Error {}

/** A worker that is asked one thing at a time. */
class Thread {
  readonly #worker: Worker;
  #asker: { resolve(answer: unknown): void; reject(error: unknown): void } | undefined;
  #death: WorkerDied | undefined;

  constructor(workerData: WorkerData) {
    // The build puts that file beside this one's.
    this.#worker = new Worker(new URL('./train-worker.js', import.meta.url), { workerData });
    this.#worker
      .on('message', (reply: Reply) => {
        if ('answer' in reply) return this.#asker?.resolve(reply.answer);
        const { code, message, save } = reply.refusal;
        this.#asker?.reject(Object.assign(new CardGameError(code, message), save && { save }));
      })
      .on('error', (cause) => this.#die(messageOf(cause)))
      .on('exit', (code) => this.#die(`it exited with ${code}`));
  }

  #die(problem: string): void {
    this.#asker?.reject((this.#death ??= new WorkerDied(problem)));
  }

  /** With no job, it waits until the worker is ready. */
  ask(job?: Job): Promise<unknown> {
    return new Promise((resolve, reject) => {
      if (this.#death) return reject(this.#death);
      this.#asker = { resolve, reject };
      if (job) this.#worker.postMessage(job);
    });
  }

  stop(): Promise<unknown> {
    return this.#worker.terminate();
  }
}

export class WorkerPool {
  /** How many workers have died. */
  lost = 0;
  readonly #game: CompiledGame;
  readonly #course: Course;
  #threads: Thread[] = [];
  #own: ReturnType<typeof trainerOf> | undefined;

  constructor(game: CompiledGame, course: Course) {
    this.#game = game;
    this.#course = course;
  }

  /** How many jobs it takes at a time. */
  get size(): number {
    return this.#threads.length || 1;
  }

  async startWorkers(source: Source): Promise<void> {
    const course = this.#course;
    for (let number = 0; number < course.learners; number++)
      this.#threads.push(new Thread({ source, course, number }));
    try {
      await Promise.all(this.#threads.map((thread) => thread.ask()));
    } catch (cause) {
      if (!(cause instanceof WorkerDied)) throw cause;
      const message = `A worker for training could not start: ${cause.message}.`;
      throw new CardGameError('unavailable', message, undefined, { cause });
    }
  }

  /** The answers in the jobs' order, with null for a worker that died. */
  async run<Asked extends Job>(jobs: readonly Asked[]): Promise<(Answer<Asked> | null)[]> {
    if (this.#threads.length === 0) {
      // Timers, and so signals, need their turn.
      await nextTask();
      const work = (this.#own ??= trainerOf(this.#game, this.#course, this.lost));
      return jobs.map((job) => work(job) as Answer<Asked>);
    }
    const threads = this.#threads;
    const outcomes = await Promise.allSettled(jobs.map((job, index) => threads[index]?.ask(job)));
    return outcomes.map((outcome, index) => {
      if (outcome.status === 'fulfilled') return outcome.value as Answer<Asked>;
      if (!(outcome.reason instanceof WorkerDied)) throw outcome.reason;
      void threads[index]?.stop();
      this.#threads = this.#threads.filter((thread) => thread !== threads[index]);
      this.lost++;
      return null;
    });
  }

  async stop(): Promise<void> {
    await Promise.all(this.#threads.map((thread) => thread.stop()));
  }
}
