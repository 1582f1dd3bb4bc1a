import type { Game, GameResult, Reader } from 'cardtable';

/** What a client sends. */
export type Request =
  /** Takes a free seat, or with a token the seat that it was given for. */
  | { type: 'join'; token?: string | null }
  | { type: 'watch' }
  /** `revision` is that of the update that the move answers. */
  | { type: 'move'; move: unknown; revision: number };

/** What the server sends. */
export type Reply =
  | { type: 'welcome'; game: string; seat: Reader; token?: string }
  | Update
  | { type: 'refused'; code: string; reason?: string; message: string };

/** The game as one connection may see it, with the events that it has not had yet. */
export interface Update {
  type: 'update';
  revision: number;
  turn: Reader;
  view: unknown;
  legalMoves: unknown[];
  events: ReturnType<Game['events']>;
  result: GameResult | null;
}
