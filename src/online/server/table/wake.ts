import { messageOf, printable } from '../../../errors.js';
import { CardGameError } from '../../../index.js';
import { requireWithin } from '../limits.js';
import { storeFailed, unknownTable } from '../problems.js';
import { readEntries } from './entries.js';
import { Ledger } from './ledger.js';
import { LiveTable, type Context } from './live-table.js';

/** Reads a table from its log. A damaged one is refused, and its log is left as it is. */
export async function wakeTable(id: string, context: Context): Promise<LiveTable> {
  const { games, limits, onError } = context.settings;
  const rows = await context.store.read(id).catch(storeFailed(onError));
  if (rows.length === 0) throw unknownTable();

  function unlessDamaged<Value>(read: () => Value): Value {
    try {
      return read();
    } catch (cause) {
      // The cause may name hidden cards, so only the server's log gets it.
      onError(new CardGameError('damaged-table', `Table ${id} is damaged: ${messageOf(cause)}`));
      throw new CardGameError('damaged-table', `Table ${id} is damaged, and cannot be opened.`);
    }
  }
  const ledger = unlessDamaged(() => {
    const [opening, ...entries] = readEntries(rows);
    return new Ledger(opening, entries);
  });
  const { game } = ledger.opening.start;
  const hosted = games.get(game);
  if (!hosted)
    throw new CardGameError(
      'unknown-table',
      `Table ${id} is for ${printable(game, 40)}, which this server does not have.`,
    );
  requireWithin(limits, 'movesPerTable', ledger.used + 1);
  return unlessDamaged(() => new LiveTable(id, ledger, rows.length, hosted, context));
}
