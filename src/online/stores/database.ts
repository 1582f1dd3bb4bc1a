// The two databases, behind one way of asking.
import { closeSync, openSync } from 'node:fs';
import { importFor } from '../peers.js';

/** After this long, in milliseconds, a query counts as failed, although it may yet take effect. */
const TIMEOUT = 5000;

export interface Database {
  /** Runs one statement, with `?` for each value. It is on the disk by the time that it resolves. */
  query<Row>(sql: string, values?: unknown[]): Promise<Row[]>;
  close(): Promise<void>;
}

export const isPostgres = (store: string): boolean => /^postgres(ql)?:\/\//.test(store);

export const openDatabase = (store: string): Promise<Database> =>
  isPostgres(store) ? openPostgres(store) : openLibsql(store);

async function openLibsql(path: string): Promise<Database> {
  const { default: Libsql } = await importFor('A store in a file', import('libsql'));
  // The file will hold every hidden card, so only its owner may read it.
  if (path !== ':memory:') closeSync(openSync(path, 'a', 0o600));
  const file = new Libsql(path);
  file.exec('PRAGMA busy_timeout = 200; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL');
  const prepared = new Map<string, ReturnType<typeof file.prepare>>();
  return {
    async query<Row>(sql: string, values: unknown[] = []) {
      const statement = prepared.get(sql) ?? file.prepare(sql);
      // A statement that has failed is not used again.
      prepared.delete(sql);
      const rows = statement.all(values) as Row[];
      prepared.set(sql, statement);
      return rows;
    },
    async close() {
      try {
        file.exec('PRAGMA wal_checkpoint(TRUNCATE)');
      } finally {
        file.close();
      }
    },
  };
}

async function openPostgres(connectionString: string): Promise<Database> {
  const { default: pg } = await importFor('A store in PostgreSQL', import('pg'));
  const pool = new pg.Pool({
    connectionString,
    connectionTimeoutMillis: TIMEOUT,
    query_timeout: TIMEOUT,
  });
  // Unheard, the loss of an idle connection would end the process. The next query makes a new one.
  pool.on('error', () => {});
  return {
    async query<Row>(sql: string, values: unknown[] = []) {
      let place = 0;
      return (
        await pool.query(
          sql.replace(/\?/g, () => `$${++place}`),
          values,
        )
      ).rows as Row[];
    },
    close: () => pool.end(),
  };
}
