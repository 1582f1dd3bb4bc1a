// The entries of a table's log. They are stored, so a change to them needs a new format and a way to read this one.
import * as v from 'valibot';
import { LEVELS } from '../../../bots/level.js';
import { SETTINGS } from '../../../engine/input/read.js';
import { validate } from '../../../engine/input/schema.js';
import type { StandInMove } from '../../../host/client.js';
import type { SavedGame, Seat } from '../../../index.js';
import { count, hex } from '../../deal/schemas.js';
import type { ChatLine, RoomSettings } from '../../table-settings.js';

export const LOG_FORMAT = 2;

/** A save with no seed and no moves. */
export type Start = Omit<SavedGame, 'seed' | 'moves'>;

export interface Opening {
  type: 'open';
  format: number;
  start: Start;
  botSeats: Seat[];
  turnSeconds: number | null;
  proof: boolean;
  settings: RoomSettings;
  /** The key of whoever is to be the opener; if null, the first to sit is. */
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
  /** Why a bot made it for a person. */
  cause?: StandInMove['cause'];
  /** Of what the seats were shown afterwards. */
  digest?: number;
}

export interface SitEntry {
  type: 'sit';
  seat: Seat;
  /** A hash of the token, or of the user, that holds the seat. */
  key: string;
  name: string;
  user?: string;
  /** The site keeps the seat for somebody who has not come yet. */
  reserved?: true;
}

/** Any entry may have these. */
interface Extras {
  /** That of the request which it answers. */
  nonce?: string;
  /** A new secret for the next deal, which voids every contribution. */
  secret?: string;
}

export type Entry = Extras &
  (
    | Opening
    /** A process has taken the table over, and writes this format from here on. */
    | { type: 'owner'; format?: number }
    | SitEntry
    /** The seat's person leaves it, or is `removed`. */
    | { type: 'vacate'; seat: Seat; to: 'free' | 'bot'; removed?: true }
    /** During a game, a bot begins to play for the seat's person. Between games, their seat is offered to others. */
    | { type: 'away' | 'lapse'; seat: Seat }
    | { type: 'opener'; seat: Seat }
    /** A code for another device is given out, and one is used. */
    | { type: 'code'; seat: Seat; hash: string; until: number }
    | { type: 'device'; hash: string; key: string }
    | ({ type: 'say' } & ChatLine)
    /** The table turns to another game, or to a later version of the same. */
    | { type: 'game' | 'rules'; start: Start }
    | { type: 'ready'; seat: Seat; contribution: string }
    | { type: 'unready'; seat: Seat }
    /** A game begins, with bots for the seats that are not ready. `secret` is for the game after it. */
    | { type: 'deal'; secret: string; digest?: number }
    | MoveEntry
    /** By seat, the milliseconds that are left on its clock. */
    | { type: 'clock'; left: (number | null)[] }
    | { type: 'end'; winners: Seat[] }
  );

export const settingsSchema = (): Record<keyof RoomSettings, v.GenericSchema> => ({
  start: v.picklist(['full', 'ready']),
  level: v.picklist(LEVELS),
  takeOver: v.boolean(),
  awaySeconds: v.nullable(v.pipe(v.number(), v.minValue(0.1), v.maxValue(24 * 60 * 60))),
  reactionSeconds: v.nullable(v.pipe(v.number(), v.minValue(0), v.maxValue(60))),
  chat: v.boolean(),
  listed: v.boolean(),
});

function schemaOfEntry(): v.GenericSchema {
  const start = v.looseObject({ game: v.string(), players: count() });
  const [seat, key, digest] = [count(), hex(64), v.optional(count())];
  const fieldsByType: Record<Entry['type'], v.ObjectEntries> = {
    move: {
      seat,
      move: v.unknown(),
      given: v.optional(v.unknown()),
      revision: v.optional(count()),
      sent: v.optional(v.unknown()),
      cause: v.optional(v.picklist(['clock', 'away'])),
      digest,
    },
    open: {
      format: v.picklist([1, LOG_FORMAT]),
      start,
      botSeats: v.array(seat),
      turnSeconds: v.nullable(v.number()),
      proof: v.boolean(),
      settings: v.object(settingsSchema()),
      opener: v.nullable(key),
      secret: hex(64),
    },
    owner: { format: v.optional(v.literal(LOG_FORMAT)) },
    sit: {
      seat,
      key,
      name: v.string(),
      user: v.optional(v.string()),
      reserved: v.optional(v.literal(true)),
    },
    vacate: { seat, to: v.picklist(['free', 'bot']), removed: v.optional(v.literal(true)) },
    away: { seat },
    lapse: { seat },
    opener: { seat },
    code: { seat, hash: hex(64), until: count() },
    device: { hash: hex(64), key },
    say: { name: v.string(), seat: v.nullable(seat), text: v.string(), at: count() },
    game: { start },
    rules: { start },
    ready: { seat, contribution: hex(32) },
    unready: { seat },
    deal: { secret: hex(64), digest },
    clock: { left: v.array(v.nullable(count())) },
    end: { winners: v.array(seat) },
  };
  const extras = { nonce: v.optional(v.string()), secret: v.optional(hex(64)) };
  return v.variant(
    'type',
    Object.entries(fieldsByType).map(([type, fields]) =>
      v.object({ type: v.literal(type), ...extras, ...fields }),
    ),
  );
}

let schema: v.GenericSchema | undefined;

/** Throws if the entry is malformed, or out of its place. */
export function requireEntry(entry: unknown, n: number): asserts entry is Entry {
  validate((schema ??= schemaOfEntry()), entry, { ...SETTINGS, name: `entry[${n}]` });
  if (((entry as Entry).type === 'open') !== (n === 0))
    throw new Error(`Entry ${n} is out of place.`);
}
