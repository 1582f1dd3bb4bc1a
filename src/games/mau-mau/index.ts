/**
 * Mau Mau and its family (Prší, Crazy Eights): be the first to play all your cards.
 *
 * @module cardtable/mau-mau
 */
export { mauMauBot } from './bot/bot.js';
export { mauMauMatch } from './match.js';
export type * from './match-types.js';
export { mauMauPresets } from './presets.js';
export type { MauMauEffect, MauMauOptions, MauMauPreset, MauMauPresetValues } from './presets.js';
export { mauMau } from './rules.js';
export type * from './types.js';
export { mauMauWords } from './words/words.js';
