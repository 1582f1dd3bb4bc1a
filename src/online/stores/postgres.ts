// A store in PostgreSQL, which several servers may share.
import { importFor } from '../peers.js';
import type { Database } from './database.js';

/** After this long, in milliseconds, a query counts as failed, although it may yet take effect. */
const TIMEOUT = 5000;

/** The second stores bytes as they come. Any other would refuse a name with an emoji, and the whole batch with it. */
const ENCODINGS = ['UTF8', 'SQL_ASCII'];

export async function openPostgres(connectionString: string): Promise<Database> {
  const { default: pg } = await importFor('A store in PostgreSQL', import('pg'));
  const pool = new pg.Pool({
    connectionString,
    connectionTimeoutMillis: TIMEOUT,
    query_timeout: TIMEOUT,
    // PostgreSQL would go on with a statement that we have given up, and others would queue behind its locks.
    // PgBouncer refuses this as a parameter of the connection.
    onConnect: (client) => client.query(`SET statement_timeout = ${TIMEOUT - 500}`),
  });
  // Unheard, the loss of an idle connection would end the process. The next query makes a new one.
  pool.on('error', () => {});

  async function query<Row>(sql: string, values: unknown[] = []): Promise<Row[]> {
    let place = 0;
    const numbered = sql.replace(/\?/g, () => `$${++place}`);
    return (await pool.query(numbered, values)).rows as Row[];
  }

  try {
    const [row] = await query<{ server_encoding: string }>('SHOW server_encoding');
    const encoding = String(row?.server_encoding);
    if (!ENCODINGS.includes(encoding))
      throw new Error(`the database's encoding is ${encoding}, and it must be UTF8`);
  } catch (error) {
    await pool.end();
    throw error;
  }
  return {
    query,
    has: async (name) =>
      (await query('SELECT 1 WHERE to_regclass(?) IS NOT NULL', [name])).length > 0,
    close: () => pool.end(),
  };
}
