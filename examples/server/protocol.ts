import type { Reader, Snapshot } from 'cardtable';

/** What a client sends. */
export type Request =
  /** Takes a free seat, or with a token the seat that it was given for. */
  | { type: 'join'; token?: string | null }
  | { type: 'watch' }
  /** `revision` is that of the update that the move answers. A move with an `id` gets a reply that repeats it. */
  | { type: 'move'; move: unknown; revision: number; id?: number };

/** What the server sends. */
export type Reply =
  | { type: 'welcome'; game: string; seat: Reader; token?: string }
  /** A snapshot, but with only the events that this connection has not had yet. */
  | ({ type: 'update' } & Snapshot)
  | { type: 'accepted'; id: number }
  | { type: 'refused'; code: string; reason?: string; message: string; id?: number };
