/**
 * Opens and joins tables on a server, from a browser or from Node, and checks their deals. Start at {@link openTable}
 * and {@link joinTable}.
 *
 * @module cardtable/client
 */
export type { Proof, Witness } from '../deal/evidence.js';
export { verifyDeal, type DealCheck } from '../deal/verify-deal.js';
export type { TableDescription } from '../table-settings.js';
export { describeTable, listTables } from './describe-table.js';
export { joinTable, type JoinSettings } from './join-table.js';
export type { OnlineClient, OnlineTable } from './online-client.js';
export { openTable, type OpenSettings } from './open-table.js';
export type { RoomClient, RoomTable } from './room-client.js';
