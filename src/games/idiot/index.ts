/**
 * Idiot, also known as Shithead: get rid of your cards, and whoever is left is the idiot.
 *
 * @module cardtable/idiot
 */
export { idiotBot } from './bot/bot.js';
export { idiotPresets } from './options.js';
export type { IdiotEffect, IdiotOptions, IdiotPreset } from './options.js';
export { idiot } from './rules.js';
export type * from './types.js';
export { idiotWords } from './words/words.js';
