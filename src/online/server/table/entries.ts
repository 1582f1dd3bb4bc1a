// The entries of a table's log. They are stored, so a change to them needs a new format and a way to read this one.
import * as v from 'valibot';
import { SETTINGS } from '../../../engine/input/read.js';
import { validate } from '../../../engine/input/schema.js';
import type { Seat } from '../../../index.js';
import { count, hex } from '../../deal/schemas.js';
import type { Start } from '../games.js';

export const LOG_FORMAT = 1;

export interface Opening {
  type: 'open';
  format: number;
  start: Start;
  /** How many of the last seats are kept for bots. */
  bots: number;
  turnSeconds: number | null;
  proof: boolean;
  /** The hash of the token that may start early; if null, seat 0 may. */
  opener: string | null;
  /** For the first game. */
  secret: string;
}

export interface MoveEntry {
  type: 'move';
  seat: Seat;
  /** These two are as in a save. */
  move: unknown;
  given?: unknown;
  /** For a person's move, the revision that it answered, and how it was written if that differs. */
  revision?: number;
  sent?: unknown;
}

export type Entry =
  | Opening
  /** A process has taken the table over. */
  | { type: 'owner' }
  | { type: 'sit'; tokenHash: string; name: string }
  | { type: 'ready'; seat: Seat; contribution: string }
  /** A game begins, with bots for the seats that are not ready. `secret` is for the game after it. */
  | { type: 'deal'; secret: string }
  | MoveEntry;

const schemaOfEntry = (): v.GenericSchema =>
  v.variant('type', [
    v.object({
      type: v.literal('open'),
      format: v.literal(LOG_FORMAT),
      start: v.looseObject({ game: v.string(), players: count() }),
      bots: count(),
      turnSeconds: v.nullable(v.number()),
      proof: v.boolean(),
      opener: v.nullable(hex(64)),
      secret: hex(64),
    }),
    v.object({ type: v.literal('owner') }),
    v.object({ type: v.literal('sit'), tokenHash: hex(64), name: v.string() }),
    v.object({ type: v.literal('ready'), seat: count(), contribution: hex(32) }),
    v.object({ type: v.literal('deal'), secret: hex(64) }),
    v.object({
      type: v.literal('move'),
      seat: count(),
      move: v.unknown(),
      given: v.optional(v.unknown()),
      revision: v.optional(count()),
      sent: v.optional(v.unknown()),
    }),
  ]);

/** Throws for the first row that is missing or malformed. */
export function readEntries(rows: readonly { n: number; entry: string }[]): [Opening, ...Entry[]] {
  const schema = schemaOfEntry();
  return rows.map(({ n, entry: text }, place) => {
    if (n !== place) throw new Error(`Entry ${place} is missing.`);
    let entry: Entry;
    try {
      entry = JSON.parse(text) as Entry;
    } catch {
      // The parser's own message quotes the text, which may be a secret.
      throw new Error(`Entry ${n} is not JSON.`);
    }
    validate(schema, entry, { ...SETTINGS, name: `entry[${n}]` });
    if ((entry.type === 'open') !== (n === 0)) throw new Error(`Entry ${n} is out of place.`);
    return entry;
  }) as [Opening, ...Entry[]];
}
