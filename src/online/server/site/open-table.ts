import { randomBytes } from 'node:crypto';
import * as v from 'valibot';
import { SETTINGS, readFields, readJson, refuseAt } from '../../../engine/input/read.js';
import { validate } from '../../../engine/input/schema.js';
import { requireInteger } from '../../../errors.js';
import type { Seat } from '../../../index.js';
import { freshSeed } from '../../../random/seed.js';
import { usualName } from '../../../words/seat-names.js';
import { hashOf } from '../../deal/evidence.js';
import { tokenSchema } from '../../deal/schemas.js';
import type { Row } from '../../stores/store.js';
import { USUAL_SETTINGS, type RoomSettings } from '../../table-settings.js';
import type { Context } from '../context.js';
import { startOf } from '../games/starts.js';
import { requireWithin } from '../limits.js';
import { LOG_FORMAT, settingsSchema, type Entry, type Opening } from '../log/entries.js';
import { Ledger } from '../log/ledger.js';
import { marksOf } from '../log/marks.js';
import { keyOfUser } from '../log/seating.js';
import { shuttingDown } from '../problems.js';
import type { Settings } from '../settings.js';
import { requireMayOpen } from './hooks.js';
import type { SiteOpenSettings, User } from './types.js';

const A_DAY = 24 * 60 * 60;

/** Who opens a table. With none, it is the site's own code. */
interface Opener {
  user: User | null;
  address: string;
}

function readOpenSettings(given: unknown, opener: Opener | undefined): SiteOpenSettings {
  const fields = readFields(readJson(given, SETTINGS), SETTINGS);
  const schema = v.partial(
    v.object({
      game: v.string(),
      players: v.number(),
      bots: v.number(),
      botSeats: v.array(v.number()),
      options: v.looseObject({}),
      turnSeconds: v.pipe(v.number(), v.minValue(1), v.maxValue(A_DAY)),
      proof: v.boolean(),
      token: tokenSchema(),
      ...settingsSchema(),
      ...(opener ? { credential: v.string() } : { users: v.array(v.unknown()) }),
    }),
  );
  validate(v.required(schema, ['game']), fields, SETTINGS);
  return fields as unknown as SiteOpenSettings;
}

function botSeatsOf({ bots, botSeats }: SiteOpenSettings, players: number): Seat[] {
  if (!botSeats) {
    requireInteger('bots', bots ?? 0, 0, players - 1);
    return [...Array(players).keys()].slice(players - (bots ?? 0));
  }
  if (bots !== undefined) refuseAt(SETTINGS, ['botSeats'], 'cannot be given together with bots');
  botSeats.forEach((seat, index) => requireInteger(`botSeats[${index}]`, seat, 0, players - 1));
  if (new Set(botSeats).size < botSeats.length)
    refuseAt(SETTINGS, ['botSeats'], 'has a seat twice');
  if (botSeats.length === players)
    refuseAt(SETTINGS, ['botSeats'], 'must leave a seat for a person');
  return [...botSeats];
}

function openingOf(wanted: SiteOpenSettings, user: User | null, server: Settings): Opening {
  const { turnSeconds = null, proof = true, token } = wanted;
  const start = startOf(wanted, server);
  const settings = Object.fromEntries(
    Object.entries(USUAL_SETTINGS).map(([name, usual]) => [
      name,
      wanted[name as keyof RoomSettings] ?? usual,
    ]),
  ) as unknown as RoomSettings;
  const byToken = token === undefined || server.authenticate ? null : hashOf(token);
  return {
    type: 'open',
    format: LOG_FORMAT,
    start,
    botSeats: botSeatsOf(wanted, start.players),
    turnSeconds,
    proof,
    settings,
    opener: user ? keyOfUser(user.id) : byToken,
    secret: freshSeed(),
  };
}

/** No message quotes an id. */
function reservations(
  users: readonly unknown[],
  { start, botSeats }: Opening,
  server: Settings,
): Entry[] {
  if (users.length > 0 && !server.authenticate)
    refuseAt(SETTINGS, ['users'], 'needs a server with authenticate');
  if (users.length > start.players)
    refuseAt(SETTINGS, ['users'], `may have ${start.players} at most, one for each seat`);
  return users.flatMap((user, seat) => {
    if (user === null) return [];
    const refuse = (fault: string): never => refuseAt(SETTINGS, ['users', seat], fault);
    if (typeof user !== 'string' || user === '') return refuse("must be a user's id, or null");
    if (users.indexOf(user) < seat) refuse('has a seat already');
    if (botSeats.includes(seat)) refuse("is in a bot's seat");
    return { type: 'sit', seat, key: keyOfUser(user), name: usualName(seat), user, reserved: true };
  });
}

function rowsOf(
  tableId: string,
  opening: Opening,
  rest: Entry[],
  openedBy: string,
): [Row, ...Row[]] {
  const ledger = new Ledger(opening);
  for (const entry of rest) ledger.add(entry);
  const marks = marksOf(ledger);
  // Row 0 has no place for marks.
  const later: Entry[] = marks && rest.length === 0 ? [{ type: 'owner' }] : rest;
  const rowOf = (entry: Entry, n: number): Row => ({
    tableId,
    n,
    entry: JSON.stringify(entry),
    isFinished: false,
  });
  return [
    { ...rowOf(opening, 0), openedBy },
    ...later.map((entry, index) => ({ ...rowOf(entry, index + 1), marks })),
  ];
}

export type OpenTable = (given: unknown, opener?: Opener) => Promise<string>;

/** Gives the function that stores a new table and resolves to its id. */
export function tableOpener(context: Context): OpenTable {
  const { settings, store } = context;
  // Tables that are on their way to the store count against the limits too.
  const coming: string[] = [];

  return async (given, opener) => {
    if (context.isDraining) throw shuttingDown();
    const wanted = readOpenSettings(given, opener);
    const opening = openingOf(wanted, opener?.user ?? null, settings);
    const openedBy = hashOf(opener?.address ?? 'the site');
    const tableId = randomBytes(10).toString('hex');
    const rows = rowsOf(
      tableId,
      opening,
      reservations(wanted.users ?? [], opening, settings),
      openedBy,
    );
    if (opener) await requireMayOpen(opener.user, opening, settings);

    coming.push(openedBy);
    const ahead = [...coming];
    try {
      const { all, own } = await store.countTables(openedBy);
      requireWithin(settings.limits, 'tables', all + ahead.length);
      if (opener)
        requireWithin(
          settings.limits,
          'tablesPerAddress',
          own + ahead.filter((other) => other === openedBy).length,
        );
      await (rows.length === 1 ? store.append(rows[0]) : store.appendTogether(rows));
      return tableId;
    } finally {
      coming.splice(coming.indexOf(openedBy), 1);
    }
  };
}
