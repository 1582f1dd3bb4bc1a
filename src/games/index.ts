/**
 * Well-known games, each with its options, its help, its display and a rule of thumb for bots. Importing one bundles no
 * other. {@link catalogue} has them all.
 *
 * @module cardtable/games
 */
export { catalogue } from './catalogue.js';
export { hearts } from './hearts/index.js';
