/**
 * Write a card game as its zones and its moves. The kit derives the rest, and gives an ordinary rule
 * module. Start at {@link defineGame}.
 *
 * @module cardtable/kit
 */
export { defineGame } from './define-game.js';
export { quickBot } from './quick-bot.js';
export {
  perSeat,
  several,
  severalPerSeat,
  shared,
  type ZoneDeclaration,
} from './types/declarations.js';
export type {
  AnyKitGame,
  DisplayOf,
  GameDefinition,
  KitGame,
  KitTypes,
  QuickMoveOf,
} from './types/definition.js';
export type { Display } from './types/display.js';
export type { KitEvent, KitPosition, KitView } from './types/json.js';
export type { KitChoice, MoveBuilder, MoveDefinition } from './types/moves.js';
export type { Table, Zone } from './types/table.js';
export { kitWords } from './words/kit-words.js';
