/**
 * Idiot, also known as Shithead: get rid of your cards, and whoever is left is the idiot.
 *
 * @module cardtable/idiot
 */
export { idiotBot } from './bot/bot.js';
export type {
  IdiotJokersEvent,
  IdiotJokersMove,
  IdiotJokersPosition,
  IdiotJokersTypes,
  IdiotJokersView,
} from './joker-types.js';
export { idiotPresets } from './options.js';
export type { IdiotEffect, IdiotJokersOptions, IdiotOptions, IdiotPreset } from './options.js';
export { idiot, idiotWithJokers } from './rules.js';
export type * from './types.js';
export { idiotWords } from './words/words.js';
