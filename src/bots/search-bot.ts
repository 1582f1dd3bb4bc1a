import { SETTINGS, readFields, refuseAt } from '../engine/input/read.js';
import { sameJson } from '../engine/json.js';
import type { Rules } from '../engine/rules.js';
import { ignoreEvent, requireRules } from '../engine/start.js';
import type { GameTypes } from '../engine/types.js';
import { requireInteger } from '../errors.js';
import type { BotInput } from './bot.js';
import { playOut, rewardOf } from './playout.js';
import { RewindableRandom } from './rewindable-random.js';

/** Settings for {@link searchBot}. */
export interface SearchSettings {
  /** How many games it plays out for each move. By default, 1,000. */
  iterations?: number;
}

interface Candidate<Move> {
  move: Move;
  reward: number;
}

/**
 * A bot for any module that has `sample`. It guesses the hidden cards from its view, plays each of
 * its moves out to the end on the same guesses, and drops the worse half of the moves until one is
 * left. It answers at once, and the same input gives the same move.
 *
 * @example
 * ```ts
 * import { createGame, playGame, searchBot } from 'cardtable';
 * import { cleaver, cleaverBot } from 'cardtable/cleaver';
 *
 * const game = createGame(cleaver, { seed: 'friday' });
 * await playGame(game, [searchBot(cleaver, { iterations: 100 }), cleaverBot]);
 * game.turn; // => null
 * ```
 */
export function searchBot<T extends GameTypes>(
  rules: Rules<T>,
  settings: SearchSettings = {},
): (input: BotInput<T['view'], T['move']>) => T['move'] {
  requireRules(rules);
  const { iterations = 1000 } = readFields(settings, SETTINGS, ['iterations']);
  requireInteger('iterations', iterations, 1);
  if (!rules.sample) refuseAt(SETTINGS, ['rules', 'sample'], 'is needed for search');
  // In games won. It is about the size of the playouts' noise, so the quick move wins close calls.
  const headStart = 0.2 * Math.sqrt(iterations);

  return ({ seat, view, legalMoves, random }) => {
    if (legalMoves.length === 1) return legalMoves[0];
    const sharedRandom = new RewindableRandom(random);
    const context = { random: sharedRandom, emit: ignoreEvent };
    const guess = (): T['state'] => rules.sample?.(view, { seat, random: sharedRandom });

    function tryEach(remaining: Candidate<T['move']>[]): void {
      sharedRandom.erase();
      for (const candidate of remaining) {
        sharedRandom.rewind();
        const state = guess();
        rules.apply(state, seat, candidate.move, context);
        const outcome = playOut(rules, state, context);
        candidate.reward += outcome ? rewardOf(outcome, seat) : 0.5;
      }
    }

    const state = guess();
    const quickMove =
      rules.turn(state) === seat ? rules.quickMove?.(state, seat, sharedRandom) : undefined;
    const candidates = legalMoves.map((move) => ({
      move,
      reward: sameJson(move, quickMove) ? headStart : 0,
    }));
    return bestOf(candidates, iterations, tryEach);
  };
}

/** Sequential halving: each stage gets an equal share of the playouts, and drops the worse half of the moves. */
function bestOf<Move>(
  candidates: Candidate<Move>[],
  playouts: number,
  tryEach: (remaining: Candidate<Move>[]) => void,
): Move {
  const byReward = (a: Candidate<Move>, b: Candidate<Move>): number => b.reward - a.reward;
  let remaining = candidates.sort(byReward).slice(0, playouts);
  for (let left = playouts; remaining.length > 1 && left >= remaining.length;) {
    const stages = Math.ceil(Math.log2(remaining.length));
    const tries = Math.max(1, Math.floor(left / stages / remaining.length));
    for (let i = 0; i < tries; i++) tryEach(remaining);
    left -= tries * remaining.length;
    remaining = remaining.sort(byReward).slice(0, Math.ceil(remaining.length / 2));
  }
  return remaining[0]?.move as Move;
}
