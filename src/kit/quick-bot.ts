import { CardGameError, type BotInput, type GameTypes, type Rules } from '../index.js';

/**
 * A bot that plays a game's `quickMove` on a guess at the hidden cards, so it cannot cheat even if
 * `quickMove` looks at them. If the game has no `quickMove`, it picks at random. Out of turn it moves
 * only if `quickMove` gives a move that it may make.
 *
 * @throws A `CardGameError`, `invalid-options`, for a module that cannot sample.
 */
export function quickBot<T extends GameTypes>(
  rules: Rules<T>,
): ((input: BotInput<T['view'], T['move']>) => T['move']) & {
  /** Its answer when it may move out of turn; undefined to let the chance pass. */
  outOfTurn: (input: BotInput<T['view'], T['move']>) => T['move'] | undefined;
} {
  if (typeof rules?.sample !== 'function') {
    throw new CardGameError('invalid-options', 'rules.sample is needed for quickBot.');
  }
  type Input = BotInput<T['view'], T['move']>;
  const guessed = ({ seat, view, random }: Input): T['state'] =>
    rules.sample?.(view, { seat, random });

  function outOfTurn(input: Input): T['move'] | undefined {
    // Only a kit game's quick move may be asked about a seat that need not move.
    if (!('definition' in rules) || !rules.quickMove) return undefined;
    const state = guessed(input);
    const move = rules.quickMove(state, input.seat, input.random);
    const isLegal = move !== undefined && !rules.check?.(state, input.seat, move);
    return isLegal ? move : undefined;
  }

  const inTurn = (input: Input): T['move'] =>
    rules.quickMove?.(guessed(input), input.seat, input.random) ??
    input.random.pick(input.legalMoves);
  return Object.assign(inTurn, { outOfTurn });
}
