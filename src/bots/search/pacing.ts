import { nextTask } from '../waiting.js';

/** How a search shares the thread. */
export interface Pacing {
  /** How long it may hold the thread at a time, in milliseconds. */
  slice: number;
  /** Resolves when it may go on. */
  nextTurn(): Promise<void>;
  /** Whether its time runs while it waits. If not, a busy thread makes it slower and no weaker. */
  countsWaiting: boolean;
}

/** For a search that must answer in its time. */
export const BY_THE_CLOCK: Pacing = { slice: 5, nextTurn: nextTask, countsWaiting: true };

/** For many searches on one thread. They take turns, and all other work comes between any two turns. */
export function takingTurns(slice: number): Pacing {
  let lastTurn = Promise.resolve();
  return { slice, nextTurn: () => (lastTurn = lastTurn.then(nextTask)), countsWaiting: false };
}
