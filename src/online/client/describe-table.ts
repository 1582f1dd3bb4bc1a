import { readSettings } from '../../engine/input/read.js';
import { readCredential } from '../refusals.js';
import type { TableDescription } from '../table-settings.js';
import { post, readUrl, tableUrl } from './connection/post.js';

/** Settings for {@link describeTable} and {@link listTables}. */
interface VisitSettings {
  /** For a server's `authenticate`. It is never stored or logged. */
  credential?: string;
}

const bodyOf = (settings: VisitSettings): VisitSettings => ({
  credential: readCredential(readSettings(settings, ['credential']).credential),
});

/**
 * Describes a table, without joining it.
 *
 * @throws A `CardGameError`: `unknown-table`, `damaged-table`, `invalid-options`, `not-allowed`, `limit-reached` or `unavailable`.
 */
export async function describeTable(
  url: string,
  id: string,
  settings: VisitSettings = {},
): Promise<TableDescription> {
  return post(`${tableUrl(url, id)}/describe`, bodyOf(settings));
}

/**
 * Describes the tables that were opened as `listed` and have a free seat: the 100 newest, from the newest.
 *
 * @throws A `CardGameError`: `invalid-options`, `not-allowed`, `limit-reached` or `unavailable`.
 */
export async function listTables(
  url: string,
  settings: VisitSettings = {},
): Promise<TableDescription[]> {
  const { tables } = await post<{ tables: TableDescription[] }>(
    `${readUrl(url)}/tables/list`,
    bodyOf(settings),
  );
  return tables;
}
