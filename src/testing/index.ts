/**
 * One call that holds any rule module to the library's promises, and one that lists a game's texts for a translator.
 *
 * @module cardtable/testing
 */
export type { CheckName } from './breach.js';
export type { Coverage } from './coverage.js';
export { checkRules, type CheckReport, type CheckSettings } from './check-rules.js';
export { textsOf } from './texts-of.js';
