import type { LiveGame, Seat } from 'cardtable';

const lastMoveOf = (game: LiveGame, seat: Seat): number =>
  game.moves.findLastIndex((record) => record.seat === seat);

export const hasMoved = (game: LiveGame, seat: Seat): boolean => lastMoveOf(game, seat) >= 0;

/** Takes back the seat's last move, and the others' moves since. */
export function undoMoveOf(game: LiveGame, seat: Seat): void {
  const index = lastMoveOf(game, seat);
  if (index >= 0) game.undoTo(index);
}
