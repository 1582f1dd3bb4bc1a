// Describes, finds and deletes stored tables, without waking them.
import { setImmediate as nextTask } from 'node:timers/promises';
import { SETTINGS, readSettings, refuseAt, requireType } from '../../../engine/input/read.js';
import { requireInteger } from '../../../errors.js';
import { isCardGameError } from '../../../index.js';
import { notAllowed } from '../../refusals.js';
import type { TableDescription } from '../../table-settings.js';
import type { Context } from '../context.js';
import { teamsOf, termsOf } from '../games/starts.js';
import { HAS_ROOM, markOfUser } from '../log/marks.js';
import { readOutline } from '../log/read-log.js';
import { isTableId, unknownGame, unknownTable } from '../problems.js';
import { sittersOf } from '../table/people/sitters.js';
import { mayJoin } from './hooks.js';
import type { StoredTable, TableQuery, User } from './types.js';

const MOST_LISTED = 100;

async function describe(id: string, context: Context): Promise<StoredTable> {
  if (!isTableId(id)) throw unknownTable();
  const ledger = await readOutline(id, context);
  const { start, opening, seating } = ledger;
  return {
    id,
    ...termsOf(start),
    turnSeconds: opening.turnSeconds,
    settings: opening.settings,
    seats: sittersOf(ledger, null).map(({ name, bot }) => ({ name, bot })),
    freeSeats: ledger.freeSeats.toSorted((a, b) => a - b),
    teams: teamsOf(start, context.settings),
    playing: ledger.playing !== null,
    users: seating.sitters.map((_, seat) => seating.personAt(seat)?.user ?? null),
  };
}

/** A table that is damaged, of a later release or just deleted must not spoil a list. */
async function describeAll(ids: readonly string[], context: Context): Promise<StoredTable[]> {
  const tables: StoredTable[] = [];
  for (const id of ids) {
    await nextTask();
    try {
      tables.push(await describe(id, context));
    } catch (error) {
      const isOfOneTable =
        isCardGameError(error) && (error.code !== 'unavailable' || error.reason === 'version');
      if (!isOfOneTable) throw error;
    }
  }
  return tables;
}

/** No client is told who the users are. */
const forClient = ({ users, ...description }: StoredTable): TableDescription => description;

/** Throws unless the site lets this user see the table. */
export async function describeFor(
  user: User | null,
  id: string,
  context: Context,
): Promise<TableDescription> {
  const table = await describe(id, context);
  if (!context.settings.games.has(table.game)) throw unknownGame(id, table.game);
  if (!(await mayJoin(user, table, context.settings)))
    throw notAllowed('You may not join this table.', 'mayJoin');
  return forClient(table);
}

/** The newest of the listed tables that have room. */
export async function listFor(user: User | null, context: Context): Promise<TableDescription[]> {
  const { store, settings } = context;
  const tables = (await describeAll(await store.newestIds(MOST_LISTED, HAS_ROOM), context)).filter(
    ({ game, freeSeats }) => settings.games.has(game) && freeSeats.length > 0,
  );
  const allowed = await Promise.all(tables.map((table) => mayJoin(user, table, settings)));
  return tables.filter((_, index) => allowed[index]).map(forClient);
}

export async function findTables(query: TableQuery, context: Context): Promise<StoredTable[]> {
  const given = readSettings(query, ['game', 'user', 'limit', 'after']);
  const { game, user, limit = 100 } = given;
  requireInteger('limit', limit, 1, 1000);
  if (game !== undefined) requireType('game', game, 'string');
  if (user !== undefined && typeof user !== 'string')
    refuseAt(SETTINGS, ['user'], "must be a user's id");
  if (given.after !== undefined && !isTableId(given.after))
    refuseAt(SETTINGS, ['after'], "must be a table's id");
  const isWanted = (table: StoredTable): boolean =>
    (game ?? table.game) === table.game && (user === undefined || table.users.includes(user));

  const found: StoredTable[] = [];
  for (
    let after: string | undefined = given.after ?? '';
    after !== undefined && found.length < limit;
  ) {
    const count = game === undefined ? limit - found.length : Math.max(limit, 100);
    const ids = await context.store.idsAfter(
      after,
      count,
      user === undefined ? undefined : markOfUser(user),
    );
    found.push(...(await describeAll(ids, context)).filter(isWanted));
    after = ids[count - 1];
  }
  return found.slice(0, limit);
}

/** `tell` has the table's room closed. */
export async function deleteTable(
  id: string,
  { store }: Context,
  tell: (id: string) => void,
): Promise<boolean> {
  if (!isTableId(id)) refuseAt(SETTINGS, ['id'], "must be a table's id");
  if (!(await store.deleteTable(id))) return false;
  tell(id);
  // In PostgreSQL, a row that was on its way as the others were deleted is left behind.
  while (await store.deleteTable(id));
  return true;
}
