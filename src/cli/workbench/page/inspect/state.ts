import { RunningGame } from '../../../../engine/running-game.js';
import type { GameTypes, Rules } from '../../../../index.js';
import type { State } from '../../../../kit/state/state.js';

/** A kit game's own state, which is only to be read. Undefined for a hand-written module. */
export const stateOf = (
  rules: Rules<GameTypes>,
  game: RunningGame<GameTypes>,
): State | undefined => ('~practice' in rules ? (RunningGame.peekState(game) as State) : undefined);
