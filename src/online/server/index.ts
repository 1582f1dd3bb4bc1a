/**
 * A server for tables of any game, on Colyseus. Start at {@link serveTables}.
 *
 * @module cardtable/server
 */
export type { Limits } from './limits.js';
export { serveTables, type TableServer } from './serve-tables.js';
export type { ServerSettings } from './settings.js';
