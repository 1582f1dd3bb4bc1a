import { CardGameError, type BotInput, type GameTypes, type Rules } from '../index.js';

/**
 * A bot that plays a game's `quickMove` on a guess at the hidden cards, so it cannot cheat even if
 * `quickMove` looks at them. If the game has no `quickMove`, it picks at random.
 *
 * @throws A `CardGameError`, `invalid-options`, for a module that cannot sample.
 */
export function quickBot<T extends GameTypes>(
  rules: Rules<T>,
): (input: BotInput<T['view'], T['move']>) => T['move'] {
  if (typeof rules?.sample !== 'function') {
    throw new CardGameError('invalid-options', 'rules.sample is needed for quickBot.');
  }
  return ({ seat, view, legalMoves, random }) => {
    if (!rules.quickMove) return random.pick(legalMoves);
    return rules.quickMove(rules.sample?.(view, { seat, random }), seat, random);
  };
}
