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

/** An entry needs the one before it, so nothing is appended to a table that has been deleted. */
const insertOf = (rows: number): string => `
  WITH fresh (table_id, n, at, finished, opened_by, entry) AS (VALUES
    ${Array(rows).fill('(?, CAST(? AS INTEGER), CAST(? AS BIGINT), CAST(? AS INTEGER), ?, ?)').join()})
  INSERT INTO cardtable_log (table_id, n, at, finished, opened_by, entry) SELECT * FROM fresh
  WHERE n = 0 OR EXISTS (SELECT 1 FROM cardtable_log old WHERE old.table_id = fresh.table_id AND old.n = fresh.n - 1)
  ON CONFLICT DO NOTHING RETURNING table_id`;

const DELETE_OLD = `
  DELETE FROM cardtable_log WHERE table_id IN (
    SELECT table_id FROM cardtable_log head WHERE n = 0 AND (
      SELECT at < CASE finished WHEN 1 THEN CAST(? AS BIGINT) ELSE CAST(? AS BIGINT) END
      FROM cardtable_log WHERE table_id = head.table_id ORDER BY n DESC LIMIT 1)
    LIMIT 100)
  RETURNING n`;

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
}

interface Append {
  row: Row;
  resolve(isStored: boolean): void;
  reject(error: unknown): void;
}

export class Store {
  readonly #database: Database;
  #waiting: Append[] = [];
  #writing: Promise<void> | undefined;

  private constructor(database: Database) {
    this.#database = database;
  }

  static async open(location: string): Promise<Store> {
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
    return new Store(database);
  }

  /** Resolves to false if that place in the log is taken. If it rejects, the row may or may not be stored. */
  append(row: Row): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ row, resolve, reject });
      this.#writing ??= this.#writeAll();
    });
  }

  read(tableId: string): Promise<{ n: number; entry: string }[]> {
    return this.#database.query(
      'SELECT n, entry FROM cardtable_log WHERE table_id = ? ORDER BY n',
      [tableId],
    );
  }

  /** The number of the table's next entry; 0 if there is no such table. */
  async lengthOf(tableId: string): Promise<number> {
    const sql = 'SELECT max(n) AS last FROM cardtable_log WHERE table_id = ?';
    const [row] = await this.#database.query<{ last: number | null }>(sql, [tableId]);
    return (row?.last ?? -1) + 1;
  }

  async countTables(openedBy: string): Promise<{ all: number; own: number }> {
    const sql = `SELECT count(*) AS total, count(CASE opened_by WHEN ? THEN 1 END) AS own FROM cardtable_log WHERE n = 0`;
    const [row] = await this.#database.query<{ total: unknown; own: unknown }>(sql, [openedBy]);
    return { all: Number(row?.total), own: Number(row?.own) };
  }

  /** Deletes some of the tables whose last entry is from before these times. False if there were none. */
  async deleteOld(finishedBefore: number, abandonedBefore: number): Promise<boolean> {
    return (await this.#database.query(DELETE_OLD, [finishedBefore, abandonedBefore])).length > 0;
  }

  async close(): Promise<void> {
    await this.#writing;
    await this.#database.close();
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
    const values = batch.flatMap(({ row }) => [
      row.tableId,
      row.n,
      Date.now(),
      Number(row.isFinished),
      row.openedBy ?? null,
      row.entry,
    ]);
    try {
      const rows = await this.#database.query<{ table_id: string }>(insertOf(batch.length), values);
      const stored = new Set(rows.map((row) => row.table_id));
      for (const { row, resolve } of batch) resolve(stored.has(row.tableId));
    } catch (error) {
      // Those that wait would only meet the same outage, one timeout after another.
      for (const { reject } of [...batch, ...this.#waiting.splice(0)]) reject(error);
    }
  }
}
