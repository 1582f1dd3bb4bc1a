/**
 * A server for tables of any game, on Colyseus. Start at {@link serveTables}.
 *
 * @module cardtable/server
 */
export type { ServerLimits } from './limits.js';
export { serveTables, type TableServer } from './serve-tables.js';
export type { ServerSettings } from './settings.js';
