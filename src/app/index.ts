/**
 * A whole front end: a picker, a form for house rules, stored games, a record, and play with friends. Start at
 * {@link mountApp}.
 *
 * @module cardtable/app
 */
export type { GameEntry } from '../game-list.js';
export { mountApp, type MountedApp } from './mount-app.js';
export type { AppSettings } from './settings.js';
