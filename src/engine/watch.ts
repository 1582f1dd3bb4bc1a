import type { Seat } from './types.js';

/** Hears of a change to a game: the seat that moved and its move, or null for an undo. */
export type Watcher = (mover: Seat | null, move?: unknown) => void;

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

/** The type of the event that a reader gets in place of one that the module could not tell them. */
export const UNTOLD = 'untold';

/** Hears what a module threw while it told an event. It is called in mid-replay, so it must not touch the game. */
export type EventFaultWatcher = (error: unknown) => void;

/**
 * Lets a game go on when its module throws as it tells an event, and gives the function that stops that. The reader
 * gets an {@link UNTOLD} event and the watcher gets the error, where `game.events` would have thrown for every reader.
 */
export function watchEventFaults(game: object, watcher: EventFaultWatcher): () => void {
  const watchers = (game as { '~eventFaultWatchers'?: Set<EventFaultWatcher> })[
    '~eventFaultWatchers'
  ];
  watchers?.add(watcher);
  return () => void watchers?.delete(watcher);
}
