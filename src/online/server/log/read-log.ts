// Turns a table's stored rows into its ledger. A damaged log is refused, and left as it is.
import { setImmediate as nextTask } from 'node:timers/promises';
import { SAVE_FORMAT } from '../../../engine/saves/limits.js';
import { messageOf } from '../../../errors.js';
import { CardGameError } from '../../../index.js';
import { PAGE, type StoredEntry } from '../../stores/store.js';
import type { Context } from '../context.js';
import { unavailable, unknownTable } from '../problems.js';
import { LOG_FORMAT, requireEntry, type Entry, type Opening } from './entries.js';
import { fromFormat1 } from './format-1.js';
import { Ledger } from './ledger.js';

/** The entries that say nothing of who has which seat. */
const BULK: Entry['type'][] = ['move', 'clock', 'say'];

/** The cause may name hidden cards, so only the server's log gets it. */
export function damaged(id: string, cause: unknown, { onDamage }: Context): CardGameError {
  onDamage(new CardGameError('damaged-table', `Table ${id} is damaged: ${messageOf(cause)}`), id);
  return new CardGameError('damaged-table', `Table ${id} is damaged, and cannot be opened.`);
}

function parse({ n, entry }: StoredEntry): unknown {
  try {
    return JSON.parse(entry);
  } catch {
    // The parser's own message quotes the text, which may be a secret.
    throw new Error(`Entry ${n} is not JSON.`);
  }
}

/** Only the versions are read, since a later format may differ in all else. */
function laterVersionIn(entry: unknown, { games }: Context['settings']): string | undefined {
  const { format, start } = Object(entry) as Partial<Opening>;
  if (format === undefined && start === undefined) return undefined;
  const rules = games.get(start?.game ?? '')?.rules;
  const versions = [
    ['log format', format, LOG_FORMAT],
    ['save format', start?.format, SAVE_FORMAT],
    ['rules version', start?.rulesVersion, rules ? (rules.version ?? 1) : Infinity],
  ] as const;
  const later = versions.find(([, stored, known]) => typeof stored === 'number' && stored > known);
  return later && `${later[0]} ${later[1]}`;
}

/** Other tables have the thread between the pages. */
async function* rowsOf(
  id: string,
  { store }: Context,
  without: string[],
): AsyncGenerator<StoredEntry[]> {
  for (let from = 0; ; await nextTask()) {
    const page = await store.read(id, from, without);
    yield page;
    if (page.length < PAGE) return;
    from = (page.at(-1) as StoredEntry).n + 1;
  }
}

async function read(
  id: string,
  context: Context,
  without: string[],
): Promise<{ ledger: Ledger; length: number }> {
  let ledger: Ledger | undefined;
  let length = 0;

  /** Gives what is of a later release in the row, if something is. */
  function add(row: StoredEntry): string | undefined {
    if (row.n !== length && (without.length === 0 || !ledger))
      throw new Error(`Entry ${length} is missing.`);
    length = row.n + 1;
    const stored = parse(row);
    const later = laterVersionIn(stored, context.settings);
    if (later) return later;
    const entry = fromFormat1(stored, ledger);
    requireEntry(entry, row.n);
    if (ledger) ledger.add(entry);
    else ledger = new Ledger(entry as Opening);
    return undefined;
  }

  for await (const page of rowsOf(id, context, without)) {
    let later: string | undefined;
    try {
      for (const row of page) later ??= add(row);
    } catch (cause) {
      throw damaged(id, cause, context);
    }
    if (!later) continue;
    // Its clients keep trying, since the release that wrote it may be back soon.
    const refusal = unavailable(
      `Table ${id} has ${later}, which this server does not know.`,
      'version',
    );
    context.onLaterTable(refusal);
    throw refusal;
  }
  if (!ledger) throw unknownTable();
  return { ledger, length };
}

export const readLog = (id: string, context: Context): ReturnType<typeof read> =>
  read(id, context, []);

/** A ledger that knows the game and the seats, but no move and no chat. */
export async function readOutline(id: string, context: Context): Promise<Ledger> {
  const { ledger } = await read(id, context, BULK);
  // Format 1 has no entry for a game's end.
  if (ledger.playing && (await context.store.isFinished(id)))
    ledger.add({ type: 'end', winners: [] });
  return ledger;
}
