import type { Game, Seat } from 'cardtable';

const lastMoveOf = (game: Game, seat: Seat): number =>
  game.save().moves.findLastIndex((record) => record.seat === seat);

export const hasMoved = (game: Game, seat: Seat): boolean => lastMoveOf(game, seat) >= 0;

/** Takes back the seat's last move, and the others' moves since. */
export function undoMoveOf(game: Game, seat: Seat): void {
  const index = lastMoveOf(game, seat);
  while (index >= 0 && game.moveCount > index) game.undo();
}
