import type { Seat } from './types.js';

/** Hears of a change to a game: the seat that moved, or null for an undo. */
export type Watcher = (mover: Seat | null) => void;

/**
 * Calls `watcher` after each change to the game, and gives the function that stops that. A `Game`
 * that the library did not make tells of no change.
 */
export function watchGame(game: object, watcher: Watcher): () => void {
  // Not `instanceof`: the game may come from the other of the ESM and CommonJS copies.
  const watchers = (game as { '~watchers'?: Set<Watcher> })['~watchers'];
  watchers?.add(watcher);
  return () => void watchers?.delete(watcher);
}
