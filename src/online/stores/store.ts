// One log for each table. The key is (table_id, n), so of two processes that append the same entry, only one succeeds.
import { setImmediate as nextTask, setTimeout as sleep } from 'node:timers/promises';
import { isPostgres, type Database } from './database.js';
import { openLibsql } from './libsql.js';
import { openPostgres } from './postgres.js';

const SCHEMA = {
  cardtable_log: `CREATE TABLE IF NOT EXISTS cardtable_log (
    table_id TEXT NOT NULL, n INTEGER NOT NULL, at BIGINT NOT NULL, finished INTEGER NOT NULL,
    opened_by TEXT, entry TEXT NOT NULL, PRIMARY KEY (table_id, n))`,
  cardtable_tables:
    'CREATE INDEX IF NOT EXISTS cardtable_tables ON cardtable_log (opened_by, at, table_id) WHERE n = 0',
};

const freshRows = (rows: number): string => `
  WITH fresh (table_id, n, at, finished, opened_by, entry) AS (VALUES
    ${Array(rows).fill('(?, CAST(? AS INTEGER), CAST(? AS BIGINT), CAST(? AS INTEGER), ?, ?)').join()})
  INSERT INTO cardtable_log (table_id, n, at, finished, opened_by, entry) SELECT * FROM fresh`;

/** An entry needs the one before it, so nothing is appended to a table that has been deleted. */
const insertEach = (rows: number): string => `${freshRows(rows)}
  WHERE n = 0 OR EXISTS (SELECT 1 FROM cardtable_log old WHERE old.table_id = fresh.table_id AND old.n = fresh.n - 1)
  ON CONFLICT DO NOTHING RETURNING table_id`;

/** If one of the places is taken, the whole statement fails. */
const insertAll = (rows: number): string => `${freshRows(rows)}
  WHERE CAST(? AS INTEGER) = 0 OR EXISTS (SELECT 1 FROM cardtable_log WHERE table_id = ? AND n = CAST(? AS INTEGER))
  RETURNING n`;

/** PostgreSQL's code and SQLite's. */
const PLACE_IS_TAKEN = /^(23505|SQLITE_CONSTRAINT)/;

/** A table's id is hex, so rows whose id begins with another letter belong to no log. */
const [RESULT, AFTER_RESULTS, PROBE] = ['r', 's', 'p'];

const ofLastRow = (columns: string): string =>
  `(SELECT ${columns} FROM cardtable_log WHERE table_id = head.table_id ORDER BY n DESC LIMIT 1)`;

const DELETE_OLD = `
  DELETE FROM cardtable_log WHERE table_id IN (
    SELECT table_id FROM cardtable_log head WHERE n = 0
    AND ${ofLastRow('at < CASE finished WHEN 1 THEN CAST(? AS BIGINT) ELSE CAST(? AS BIGINT) END')}
    AND NOT EXISTS (SELECT 1 FROM cardtable_log WHERE table_id = '${RESULT}' || head.table_id)
    LIMIT 100)
  RETURNING n`;

/** How many rows of a log are read at a time. */
export const PAGE = 250;

const MOST_IN_BATCH = 100;
/** After a commit, the next waits a millisecond for each row that it had, up to this many. So under load, batches fill. */
const LONGEST_WAIT = 15;

export interface Row {
  tableId: string;
  n: number;
  entry: string;
  /** Whether a game is over and no other begun. */
  isFinished: boolean;
  /** In a table's first row, a hash of the address that opened it. */
  openedBy?: string;
  /** In its later rows, and in the same column: words by which the table is found while this is its last row. */
  marks?: string;
}

export interface StoredEntry {
  n: number;
  entry: string;
}

/** Names a result that the site has not taken yet. `n` is where the game's end stands in its table's log. */
export interface OwedResult {
  tableId: string;
  n: number;
}

/** A row that keeps a result, beside its table's log, until it is deleted. */
export const resultRow = ({ tableId, n }: OwedResult, entry: string): Row => ({
  tableId: RESULT + tableId,
  n,
  entry,
  isFinished: true,
});

const valuesOf = (rows: readonly Row[]): unknown[] =>
  rows.flatMap(({ tableId, n, isFinished, openedBy, marks, entry }) => [
    tableId,
    n,
    Date.now(),
    Number(isFinished),
    openedBy ?? marks ?? null,
    entry,
  ]);

export interface StoreEvents {
  /** Hears of each failure, and gives the error that the caller gets in its place. */
  onFailure(error: unknown): unknown;
  onCommit(milliseconds: number): void;
}

const UNHEARD: StoreEvents = { onFailure: (error) => error, onCommit() {} };

interface Append {
  row: Row;
  resolve(isStored: boolean): void;
  reject(error: unknown): void;
}

export class Store {
  readonly #database: Database;
  readonly #events: StoreEvents;
  #hasWriteFailed = false;
  #waiting: Append[] = [];
  #writing: Promise<void> | undefined;

  private constructor(database: Database, events: StoreEvents) {
    this.#events = events;
    this.#database = database;
  }

  static async open(location: string, events = UNHEARD): Promise<Store> {
    const database = await (isPostgres(location) ? openPostgres : openLibsql)(location);
    try {
      for (const [name, sql] of Object.entries(SCHEMA)) {
        // Even to find that it exists, CREATE needs the right to create, and a lock that stops every append.
        if (await database.has(name)) continue;
        // Of two servers that start together on a new PostgreSQL, one is refused for what the other has just made.
        await database.query(sql).catch(() => database.query(sql));
      }
    } catch (error) {
      await database.close().catch(() => {});
      throw error;
    }
    return new Store(database, events);
  }

  /** Resolves to false if that place in the log is taken. If it rejects, the row may or may not be stored. */
  append(row: Row): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ row, resolve, reject });
      this.#writing ??= this.#writeAll();
    });
  }

  /** Like `append`, but stores all of the rows or none. The first is the next of its log. */
  async appendTogether(rows: readonly [Row, ...Row[]]): Promise<boolean> {
    const [{ tableId, n }] = rows;
    const values = [...valuesOf(rows), n, tableId, n - 1];
    return (await this.#commit(insertAll(rows.length), values)).length > 0;
  }

  /** A page of a log. With `without`, it leaves out the entries of those types. */
  read(tableId: string, from: number, without: readonly string[] = []): Promise<StoredEntry[]> {
    return this.#query(
      `SELECT n, entry FROM cardtable_log WHERE table_id = ? AND n >= ?
      ${without.map(() => 'AND entry NOT LIKE ?').join(' ')} ORDER BY n LIMIT ${PAGE}`,
      [tableId, from, ...without.map((type) => `{"type":"${type}"%`)],
    );
  }

  async isFinished(tableId: string): Promise<boolean> {
    const sql = 'SELECT finished FROM cardtable_log WHERE table_id = ? ORDER BY n DESC LIMIT 1';
    const [row] = await this.#query<{ finished: number }>(sql, [tableId]);
    return row?.finished === 1;
  }

  /** The next ids in order, of all tables or of those that have the mark. */
  async idsAfter(after: string, limit: number, mark?: string): Promise<string[]> {
    const rows = await this.#query<{ table_id: string }>(
      `SELECT table_id FROM cardtable_log head WHERE n = 0 AND table_id > ?
      ${mark ? `AND ${ofLastRow('opened_by')} LIKE ?` : ''} ORDER BY table_id LIMIT CAST(? AS INTEGER)`,
      [after, ...(mark ? [`%${mark}%`] : []), limit],
    );
    return rows.map((row) => row.table_id);
  }

  /** The ids of the tables with the mark that were opened last. */
  async newestIds(limit: number, mark: string): Promise<string[]> {
    const rows = await this.#query<{ table_id: string }>(
      `SELECT table_id FROM cardtable_log head WHERE n = 0 AND ${ofLastRow('opened_by')} LIKE ?
      ORDER BY at DESC LIMIT CAST(? AS INTEGER)`,
      [`%${mark}%`, limit],
    );
    return rows.map((row) => row.table_id);
  }

  /** The results that were stored before this time, from the oldest. */
  async owedResults(before: number): Promise<OwedResult[]> {
    const rows = await this.#query<{ table_id: string; n: number }>(
      'SELECT table_id, n FROM cardtable_log WHERE table_id > ? AND table_id < ? AND at <= CAST(? AS BIGINT) ORDER BY at',
      [RESULT, AFTER_RESULTS, before],
    );
    return rows.map((row) => ({ tableId: row.table_id.slice(RESULT.length), n: row.n }));
  }

  /** Undefined if it is no longer owed. */
  async readResult({ tableId, n }: OwedResult): Promise<string | undefined> {
    const sql = 'SELECT entry FROM cardtable_log WHERE table_id = ? AND n = ?';
    return (await this.#query<StoredEntry>(sql, [RESULT + tableId, n]))[0]?.entry;
  }

  async deleteResult({ tableId, n }: OwedResult): Promise<void> {
    await this.#query('DELETE FROM cardtable_log WHERE table_id = ? AND n = ?', [
      RESULT + tableId,
      n,
    ]);
  }

  /** False if there was no such table. Its owed results stay. */
  async deleteTable(tableId: string): Promise<boolean> {
    const sql = 'DELETE FROM cardtable_log WHERE table_id = ? RETURNING n';
    return (await this.#query(sql, [tableId])).length > 0;
  }

  /** Rejects if the store fails. A full disk can still be read, so after a failed write this tries one. */
  async probe(): Promise<void> {
    await this.lengthOf(PROBE);
    if (!this.#hasWriteFailed) return;
    const row = { tableId: PROBE, n: 1, entry: '', isFinished: false };
    await this.#commit(`${freshRows(1)} WHERE true ON CONFLICT DO NOTHING`, valuesOf([row]));
    await this.deleteTable(PROBE);
  }

  /** The number of the table's next entry; 0 if there is no such table. */
  async lengthOf(tableId: string): Promise<number> {
    const sql = 'SELECT max(n) AS last FROM cardtable_log WHERE table_id = ?';
    const [row] = await this.#query<{ last: number | null }>(sql, [tableId]);
    return (row?.last ?? -1) + 1;
  }

  async countTables(openedBy: string): Promise<{ all: number; own: number }> {
    const sql = `SELECT count(*) AS total, count(CASE opened_by WHEN ? THEN 1 END) AS own FROM cardtable_log WHERE n = 0`;
    const [row] = await this.#query<{ total: unknown; own: unknown }>(sql, [openedBy]);
    return { all: Number(row?.total), own: Number(row?.own) };
  }

  /** Deletes some of the tables whose last entry is from before these times. False if there were none. */
  async deleteOld(finishedBefore: number, abandonedBefore: number): Promise<boolean> {
    return (await this.#query(DELETE_OLD, [finishedBefore, abandonedBefore])).length > 0;
  }

  async close(): Promise<void> {
    await this.#writing;
    await this.#database.close();
  }

  #query<Found>(sql: string, values: unknown[]): Promise<Found[]> {
    return this.#database
      .query<Found>(sql, values)
      .catch((error) => Promise.reject(this.#events.onFailure(error)));
  }

  /** Runs an insert. It gives no rows if that found a place taken. */
  async #commit<Found>(sql: string, values: unknown[]): Promise<Found[]> {
    const start = performance.now();
    try {
      const rows = await this.#database.query<Found>(sql, values);
      this.#hasWriteFailed = false;
      this.#events.onCommit(performance.now() - start);
      return rows;
    } catch (error) {
      if (PLACE_IS_TAKEN.test(String((error as { code?: unknown }).code))) return [];
      this.#hasWriteFailed = true;
      throw this.#events.onFailure(error);
    }
  }

  async #writeAll(): Promise<void> {
    await nextTask();
    while (this.#waiting.length > 0) {
      const batch = this.#takeBatch();
      await this.#write(batch);
      if (this.#waiting.length < MOST_IN_BATCH) await sleep(Math.min(batch.length, LONGEST_WAIT));
      else await nextTask();
    }
    this.#writing = undefined;
  }

  /** One row of each table at most, so that the tables which come back tell which rows were stored. */
  #takeBatch(): Append[] {
    const batch = new Map<string, Append>();
    this.#waiting = this.#waiting.filter((append) => {
      const mustWait = batch.size === MOST_IN_BATCH || batch.has(append.row.tableId);
      if (!mustWait) batch.set(append.row.tableId, append);
      return mustWait;
    });
    // Processes that take their locks in one order cannot deadlock.
    return [...batch.values()].sort((a, b) => (a.row.tableId < b.row.tableId ? -1 : 1));
  }

  async #write(batch: Append[]): Promise<void> {
    const values = valuesOf(batch.map(({ row }) => row));
    try {
      const rows = await this.#commit<{ table_id: string }>(insertEach(batch.length), values);
      const stored = new Set(rows.map((row) => row.table_id));
      for (const { row, resolve } of batch) resolve(stored.has(row.tableId));
    } catch (error) {
      // Those that wait would only meet the same outage, one timeout after another.
      for (const { reject } of [...batch, ...this.#waiting.splice(0)]) reject(error);
    }
  }
}
