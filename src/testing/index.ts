/**
 * One call that holds any rule module to the library's promises.
 *
 * @module cardtable/testing
 */
export type { CheckName } from './breach.js';
export type { Coverage } from './coverage.js';
export { checkRules, type CheckReport, type CheckSettings } from './check-rules.js';
