import type { AnyRules } from '../index.js';
import { cleaver } from './cleaver/index.js';
import { hearts } from './hearts/index.js';
import { idiot } from './idiot/index.js';
import { mauMau, mauMauMatch } from './mau-mau/index.js';

/**
 * Every game of the library, for a picker or for `serveTables`.
 *
 * @example
 * ```ts
 * import { createGame } from 'cardtable';
 * import { catalogue } from 'cardtable/games';
 *
 * const rules = catalogue.find(({ id }) => id === 'hearts');
 * if (rules) createGame(rules).players; // => 4
 * ```
 */
export const catalogue: readonly AnyRules[] = Object.freeze([
  hearts,
  idiot,
  mauMau,
  mauMauMatch,
  cleaver,
]);
