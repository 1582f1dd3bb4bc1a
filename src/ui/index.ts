/**
 * A playable table in the browser, for any game. Start at {@link mountTable}.
 *
 * @module cardtable/ui
 */
export { cleaverLook } from '../games/cleaver/look.js';
export { idiotLook } from '../games/idiot/look.js';
export { mauMauLook } from '../games/mau-mau/look.js';
export type {
  Callout,
  CardFace,
  CardLayout,
  Click,
  Layout,
  Look,
  RoundEnd,
  Scene,
  SeatLayout,
  ZoneLayout,
} from '../look/types.js';
export { tableWords, type TableWords } from '../words/texts/table-texts.js';
export { cardElement } from './faces/card-element.js';
export { lookOf } from './looks/look-of.js';
export { mountTable, type MountedTable } from './mount-table.js';
export type { TableSettings } from './settings.js';
