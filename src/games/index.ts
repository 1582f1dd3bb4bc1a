/**
 * Well-known games, each with its options, its help, its display and a rule of thumb for bots. Importing one bundles no
 * other. {@link catalogue} has them all.
 *
 * @module cardtable/games
 */
export { catalogue } from './catalogue.js';
export { blackjack } from './blackjack/index.js';
export { cheat } from './cheat/index.js';
export { cribbage } from './cribbage/index.js';
export { durak } from './durak/index.js';
export { euchre } from './euchre/index.js';
export { freeCell } from './free-cell/index.js';
export { ginRummy } from './gin-rummy/index.js';
export { goFish } from './go-fish/index.js';
export { golf } from './golf/index.js';
export { hearts } from './hearts/index.js';
export { holdem } from './holdem/index.js';
export { klondike } from './klondike/index.js';
export { pokerHand } from './poker-hand/index.js';
export { president } from './president/index.js';
export { rummy } from './rummy/index.js';
export { scopa } from './scopa/index.js';
export { spades } from './spades/index.js';
export type { PokerHand } from './poker-hand/index.js';
