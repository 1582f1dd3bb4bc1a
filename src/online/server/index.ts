/**
 * A server for tables of any game, on Colyseus. Start at {@link serveTables}.
 *
 * @module cardtable/server
 */
export type { ServerLimits } from './limits.js';
export { serveTables } from './serve-tables.js';
export type { ServerSettings } from './settings.js';
export type { SiteServer, StoredTable, TableResult, TableServer, User } from './site/types.js';
