import type { Context } from '../context.js';
import { requireWithin } from '../limits.js';
import { damaged, readLog } from '../log/read-log.js';
import { unknownGame } from '../problems.js';
import { LiveTable } from './live-table.js';

/** Reads a table from its log, and replays its latest game. It writes nothing. */
export async function wakeTable(id: string, context: Context): Promise<LiveTable> {
  const { games, limits } = context.settings;
  await context.lastWrites.get(id);
  const { ledger, length } = await readLog(id, context);
  const { game } = ledger.start;
  if (!games.has(game)) throw unknownGame(id, game);
  requireWithin(limits, 'movesPerTable', ledger.moveCount + 1);
  try {
    const table = new LiveTable(id, ledger, length, context);
    await table.match?.replay();
    return table;
  } catch (cause) {
    throw damaged(id, cause, context);
  }
}
