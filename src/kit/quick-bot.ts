import { unlessUnplayable } from '../bots/guesses.js';
import { movesWorthMaking } from '../bots/last-resort.js';
import { CardGameError, type BotInput, type GameTypes, type Rules } from '../index.js';

/** How many guesses are tried for one that the rules can play. */
const MOST_GUESSES = 5;

/**
 * A bot that plays a game's `quickMove` on a guess at the hidden cards, so it cannot cheat even if
 * `quickMove` looks at them. If the game has no `quickMove`, it picks at random. Out of turn it moves
 * only if `quickMove` gives a move that it may make. Where it could give up, it does not go round in circles.
 *
 * @throws A `CardGameError`, `invalid-options`, for a module that cannot sample.
 */
export function quickBot<T extends GameTypes>(
  rules: Rules<T>,
): ((input: BotInput<T['view'], T['move']>) => T['move']) & {
  /** Its answer when it may move out of turn; undefined to let the chance pass. */
  outOfTurn: (input: BotInput<T['view'], T['move']>) => T['move'] | undefined;
  /** Set for a game that can be given up, where it must know what the round has had before. */
  readsEvents?: boolean;
} {
  if (typeof rules?.sample !== 'function') {
    throw new CardGameError('invalid-options', 'rules.sample is needed for quickBot.');
  }
  type Input = BotInput<T['view'], T['move']>;

  function quickMove({ seat, view, random }: Input, mustBeChecked: boolean): T['move'] | undefined {
    for (let guesses = 0; rules.quickMove && guesses < MOST_GUESSES; guesses++) {
      const state = rules.sample?.(view, { seat, random });
      const found = unlessUnplayable(() => {
        const move = rules.quickMove?.(state, seat, random);
        const isRefused = mustBeChecked && move !== undefined && rules.check?.(state, seat, move);
        return { move: isRefused ? undefined : move };
      });
      if (found) return found.move;
    }
    return undefined;
  }

  function inTurn(input: Input): T['move'] {
    const move = quickMove(input, false);
    const stands =
      move !== undefined &&
      (rules.isLastResort?.(move) || movesWorthMaking(rules, input, [move]).includes(move));
    return stands ? move : input.random.pick(movesWorthMaking(rules, input));
  }

  // Only a kit game's quick move may be asked about a seat that need not move.
  const outOfTurn = (input: Input): T['move'] | undefined =>
    'definition' in rules ? quickMove(input, true) : undefined;

  return Object.assign(inTurn, { outOfTurn }, rules.isLastResort && { readsEvents: true });
}
