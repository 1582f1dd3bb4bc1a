/**
 * The table, the app, Idiot, Mau Mau, Cleaver and Hearts in other languages. A language model translated them. Importing
 * one language bundles no other.
 *
 * @example
 * ```ts
 * import { kitWords } from 'cardtable/kit';
 * import { hearts } from 'cardtable/games';
 * import { french } from 'cardtable/languages';
 *
 * kitWords(hearts).in(french).title; // => 'Dame de pique'
 * ```
 *
 * @module cardtable/languages
 */
export { french } from './french/index.js';
export { german } from './german/index.js';
export { serbian } from './serbian/index.js';
