import { copyJson } from '../engine/json.js';
import { ignoreEvent } from '../engine/start.js';
import type { GameTypes } from '../engine/types.js';
import { createRandom } from '../random/random.js';
import { ensureSame } from './breach.js';
import type { Trial } from './checks.js';

/** How many moves are played in a sample and in its clone. */
const MOVES = 6;

/** The same moves in a clone and then in its original must give the same game. They do not if the two share a part. */
export function checkClone<T extends GameTypes>({ rules, game }: Trial<T>): void {
  const seat = game.turn;
  if (!rules.sample || !rules.clone || seat === null) return;

  const outline = (state: T['state']): unknown =>
    copyJson(rules.toPosition ? rules.toPosition(state) : rules.view(state, rules.turn(state)));

  // The streams here are apart from the trial's, so that a seed plays the same games with a clone as without.
  function playOn(state: T['state']): { start: unknown; end: unknown } {
    const random = createRandom(game.moveCount);
    const start = outline(state);
    try {
      for (let count = 0; count < MOVES && !rules.result(state); count++) {
        const mover = rules.turn(state);
        const move =
          rules.randomMove?.(state, mover, random) ?? random.pick(rules.legalMoves(state, mover));
        rules.apply(state, mover, move, { random, emit: ignoreEvent });
      }
      return { start, end: copyJson(rules.result(state)) ?? outline(state) };
    } catch {
      // Search drops a guess that the rules cannot play, so that is a fault only if the other can be played.
      return { start, end: 'unplayable' };
    }
  }

  const random = createRandom(game.seed).fork(game.moveCount);
  const sample = rules.sample(game.view(seat), { seat, random });
  const inClone = playOn(rules.clone(sample));
  ensureSame(
    playOn(sample),
    inClone,
    'samples',
    'a clone differs from its original, or shares a part with it that moves change',
  );
}
