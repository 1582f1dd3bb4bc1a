// A store in one file, for one server.
import { closeSync, openSync, realpathSync } from 'node:fs';
import type Libsql from 'libsql';
import { importFor } from '../peers.js';
import type { Database } from './database.js';

/** The store will hold every hidden card, so only its owner may read it. */
const makePrivateFile = (path: string): void => closeSync(openSync(path, 'a', 0o600));

/**
 * Two servers on one file would each run their own copy of a table. The lock is on a file beside the store, so that a
 * backup can still read that, and the system lifts it however the process ends. It gives the function that unlocks.
 */
function lock(File: typeof Libsql, path: string): () => void {
  const file = new File(`${realpathSync(path)}-lock`);
  try {
    file.exec('PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE');
  } catch (cause) {
    file.close();
    if ((cause as { code?: string }).code !== 'SQLITE_BUSY') throw cause;
    throw new Error('another server is using that file', { cause });
  }
  return () => file.close();
}

export async function openLibsql(path: string): Promise<Database> {
  const { default: File } = await importFor('A store in a file', import('libsql'));
  const isFile = path !== ':memory:';
  if (isFile) makePrivateFile(path);
  const unlock = isFile ? lock(File, path) : undefined;
  let file: Libsql.Database;
  try {
    file = new File(path);
    file.exec('PRAGMA busy_timeout = 200; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL');
  } catch (error) {
    unlock?.();
    throw error;
  }

  const prepared = new Map<string, ReturnType<typeof file.prepare>>();
  async function query<Row>(sql: string, values: unknown[] = []): Promise<Row[]> {
    const statement = prepared.get(sql) ?? file.prepare(sql);
    // A statement that has failed is not used again.
    prepared.delete(sql);
    const rows = statement.all(values) as Row[];
    prepared.set(sql, statement);
    return rows;
  }
  return {
    query,
    has: async (name) =>
      (await query('SELECT 1 FROM sqlite_schema WHERE name = ?', [name])).length > 0,
    async close() {
      try {
        file.exec('PRAGMA wal_checkpoint(TRUNCATE)');
      } finally {
        file.close();
        unlock?.();
      }
    },
  };
}
