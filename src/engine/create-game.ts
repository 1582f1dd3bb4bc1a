import type { Seed } from '../random/seed.js';
import type { LiveGame } from './game.js';
import { SETTINGS, readFields } from './input/read.js';
import type { Rules } from './rules.js';
import { RunningGame } from './running-game.js';
import { readStart, requireRules } from './start.js';
import type { GameTypes, OptionsInput, PositionInput } from './types.js';

/** How to start a game. */
export interface GameSettings<T extends GameTypes> {
  /** How many seats. It may be left out where the game allows only one number. */
  players?: number;
  /** Decides every shuffle. By default, an unguessable one is made. */
  seed?: Seed;
  /** A preset, and values that each replace the preset's whole. */
  options?: OptionsInput<T>;
  /** Where to start instead of dealing, for a puzzle or a test. */
  position?: PositionInput<T>;
}

const KEYS = ['players', 'seed', 'options', 'position'];

/**
 * Starts a game.
 *
 * @throws A {@link CardGameError}: `invalid-options` or `invalid-position`.
 *
 * @example
 * ```ts
 * import { createGame } from 'cardtable';
 * import { idiot } from 'cardtable/idiot';
 *
 * const game = createGame(idiot, { players: 2, seed: 'friday' });
 * const [move] = game.legalMoves(0);
 * if (move) game.play(0, move);
 * game.turn; // => 1
 * ```
 */
export function createGame<T extends GameTypes>(
  rules: Rules<T>,
  settings: NoInfer<GameSettings<T>> = {},
): LiveGame<T> {
  requireRules(rules);
  return new RunningGame(
    readStart(rules, readFields(settings, SETTINGS, KEYS), rules.version ?? 1),
  );
}
