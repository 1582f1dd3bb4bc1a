import { SAVE_FORMAT } from '../../../engine/saves/limits.js';
import { messageOf, printable } from '../../../errors.js';
import { CardGameError } from '../../../index.js';
import { requireWithin } from '../limits.js';
import { storeFailed, unavailable, unknownTable } from '../problems.js';
import { LOG_FORMAT, readEntries, type Opening } from './entries.js';
import { Ledger } from './ledger.js';
import { LiveTable, type Context } from './live-table.js';

/** Only the versions are read, since a later format may differ in all else. */
function laterVersionIn(firstEntry: string, { games }: Context['settings']): string | undefined {
  let opening: Partial<Opening> | null;
  try {
    opening = JSON.parse(firstEntry) as typeof opening;
  } catch {
    return undefined;
  }
  const { format, start } = opening ?? {};
  const rules = games.get(start?.game ?? '')?.rules;
  const versions = [
    ['log format', format, LOG_FORMAT],
    ['save format', start?.format, SAVE_FORMAT],
    ['rules version', start?.rulesVersion, rules ? (rules.version ?? 1) : Infinity],
  ] as const;
  const later = versions.find(([, stored, known]) => typeof stored === 'number' && stored > known);
  return later && `${later[0]} ${later[1]}`;
}

/** Reads a table from its log. A damaged one is refused, and its log is left as it is. */
export async function wakeTable(id: string, context: Context): Promise<LiveTable> {
  const { games, limits, onError } = context.settings;
  const rows = await context.store.read(id).catch(storeFailed(context.onStoreError));
  if (!rows[0]) throw unknownTable();
  const later = laterVersionIn(rows[0].entry, context.settings);
  if (later) {
    // Its clients keep trying, since the release that wrote it may be back soon.
    const refusal = unavailable(`Table ${id} has ${later}, which this server does not know.`);
    context.onLaterTable(refusal);
    throw refusal;
  }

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
