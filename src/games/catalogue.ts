import type { AnyRules } from '../index.js';
import { blackjack } from './blackjack/index.js';
import { cheat } from './cheat/index.js';
import { cleaver } from './cleaver/index.js';
import { cribbage } from './cribbage/index.js';
import { durak } from './durak/index.js';
import { euchre } from './euchre/index.js';
import { freeCell } from './free-cell/index.js';
import { ginRummy } from './gin-rummy/index.js';
import { goFish } from './go-fish/index.js';
import { golf } from './golf/index.js';
import { hearts } from './hearts/index.js';
import { holdem } from './holdem/index.js';
import { idiot, idiotWithJokers } from './idiot/index.js';
import { klondike } from './klondike/index.js';
import { mauMau, mauMauMatch } from './mau-mau/index.js';
import { president } from './president/index.js';
import { rummy } from './rummy/index.js';
import { scopa } from './scopa/index.js';
import { spades } from './spades/index.js';

/**
 * Every game of the library, for a picker or for `serveTables`.
 *
 * @example
 * ```ts
 * import { catalogue } from 'cardtable/games';
 *
 * const forOne = catalogue.filter(({ players }) => players.min === 1);
 * forOne.map(({ id }) => id); // => ['blackjack', 'klondike', 'free-cell']
 * ```
 */
export const catalogue: readonly AnyRules[] = /* @__PURE__ */ Object.freeze([
  hearts,
  spades,
  euchre,
  ginRummy,
  goFish,
  cheat,
  blackjack,
  golf,
  klondike,
  freeCell,
  holdem,
  cribbage,
  rummy,
  scopa,
  durak,
  president,
  idiot,
  idiotWithJokers,
  mauMau,
  mauMauMatch,
  cleaver,
]);
