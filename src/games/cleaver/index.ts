/**
 * Cleaver: capture more cards than the other player, with lines of a suit and stacks of a rank.
 *
 * @module cardtable/cleaver
 */
export { cleaverBot } from './bot/bot.js';
export { cleaverGrid, isCentreCell, type CleaverCell, type CleaverLine } from './play/cells.js';
export { cleaverPresets, type CleaverOptions, type CleaverPreset } from './options.js';
export { previewPlacement, type CleaverCapture } from './play/preview.js';
export { cleaver } from './rules.js';
export type * from './types.js';
export { cleaverWords } from './words/words.js';
