/**
 * A playable table in the browser, for any game. Start at {@link mountTable}.
 *
 * @module cardtable/ui
 */
export { cardElement } from './faces/card-element.js';
export type * from './look.js';
export { cleaverLook } from './looks/cleaver.js';
export { idiotLook } from './looks/idiot.js';
export { lookOf } from './looks/look-of.js';
export { mauMauLook } from './looks/mau-mau.js';
export { mountTable, type MountedTable } from './mount-table.js';
export type { TableSettings } from './settings.js';
export { tableWords, type TableWords } from './words.js';
