/**
 * Write a card game as its zones and its moves. The kit derives the rest, and gives an ordinary rule
 * module. Start at {@link defineGame}.
 *
 * @module cardtable/kit
 */
export { defineGame } from './define-game.js';
export type { GameDefinition, KitGame, KitTypes } from './definition.js';
export type { KitChoice } from './moves/next-choice.js';
export type { MoveBuilder, MoveDefinition } from './moves/types.js';
export { quickBot } from './quick-bot.js';
export type { KitEvent, KitPosition, KitView } from './shapes.js';
export {
  perSeat,
  several,
  severalPerSeat,
  shared,
  type ZoneDeclaration,
} from './table/declarations.js';
export type { Table, Zone } from './table/types.js';
export { kitWords } from './words/kit-words.js';
