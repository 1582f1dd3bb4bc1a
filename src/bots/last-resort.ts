// A bot gives up only when its quick move does, or when it can get nowhere new.
import type { Rules } from '../engine/rules.js';
import type { GameTypes } from '../engine/types.js';
import type { BotInput } from './bot.js';
import { unlessUnplayable } from './guesses.js';

/** A kit game can tell which moves lead to zones that the round has had before. */
interface KnowsRepeats<T extends GameTypes> {
  '~repeatsFor'?(input: BotInput<T['view'], T['move']>): (move: T['move']) => boolean;
}

/**
 * The moves that a bot should choose among. While it could give up, those are the ones that get somewhere new, so that
 * it cannot go round in circles for ever.
 */
export function movesWorthMaking<T extends GameTypes>(
  rules: Rules<T> & KnowsRepeats<T>,
  input: BotInput<T['view'], T['move']>,
  moves = input.legalMoves,
): readonly T['move'][] {
  const lastResorts = input.legalMoves.filter((move) => rules.isLastResort?.(move));
  if (lastResorts.length === 0) return moves;
  const repeats = rules['~repeatsFor']?.(input);
  const onward = moves.filter(
    (move) => !rules.isLastResort?.(move) && !unlessUnplayable(() => repeats?.(move)),
  );
  return onward.length > 0 ? onward : lastResorts;
}
