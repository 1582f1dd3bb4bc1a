import type { SavedGame } from '../../engine/game.js';
import type { GameTypes } from '../../engine/types.js';
import { CardGameError } from '../../errors.js';

/** The `invalid-rules` error for a game that throws or never ends in training. */
export type TrainingError = CardGameError & {
  /** The game as it stood before the move that threw, or after the last move that was tried. It is missing if the deal threw. */
  save?: SavedGame<GameTypes>;
};

export const trainingError = (
  message: string,
  save: TrainingError['save'],
  cause?: unknown,
): TrainingError =>
  Object.assign(new CardGameError('invalid-rules', message, undefined, { cause }), { save });
