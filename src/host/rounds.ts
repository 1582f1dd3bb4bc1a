// Tells from a game's events whether a new round has begun.
import type { Game } from '../engine/game.js';
import type { GameTypes } from '../engine/types.js';
import { UNTOLD } from '../engine/watch.js';

/**
 * The type of the event that stands between two rounds. A hand-written module emits it as a round begins, and the kit
 * as one ends, with its scores. Either way, what a player saw before it is no longer the game that they would answer.
 */
const ROUND_BOUNDARY = 'round';

/** Whether the events from the one whose index is `since` have such a boundary. */
export function hasRoundBoundary<T extends GameTypes>(game: Game<T>, since: number): boolean {
  return game.events(null, since).some(({ type, index }) => {
    if (type !== UNTOLD) return type === ROUND_BOUNDARY;
    const typesBySeat = Array.from(
      { length: game.players },
      (_, seat) => game.events(seat, index)[0]?.type,
    );
    // An event that nobody could be told may have been one, and it is safer to refuse a late move.
    return typesBySeat.includes(ROUND_BOUNDARY) || typesBySeat.every((told) => told === UNTOLD);
  });
}
