// What a worker thread runs. It answers once when it is ready, and then once for each job.
import { parentPort, workerData } from 'node:worker_threads';
import { isCardGameError } from '../../../errors.js';
import { requireKitGame } from '../../play/position.js';
import type { TrainingError } from '../training-error.js';
import { importGame } from './game-module.js';
import type { Reply, WorkerData } from './worker-pool.js';
import { trainerOf, type Job } from './trainer.js';

const reply = (message: Reply): void => parentPort?.postMessage(message);

/** An error loses its fields on the way between threads. Any other kills this one. */
function replyWithRefusal(error: unknown): void {
  if (!isCardGameError(error)) throw error;
  const { code, message, save } = error as TrainingError;
  reply({ refusal: { code, message, save } });
}

async function start({ source, course, number }: WorkerData): Promise<void> {
  const work = trainerOf(requireKitGame(await importGame(source)), course, number);
  parentPort?.on('message', (job: Job) => {
    try {
      reply({ answer: work(job) });
    } catch (error) {
      replyWithRefusal(error);
    }
  });
  reply({ answer: null });
}

start(workerData as WorkerData).catch(replyWithRefusal);
