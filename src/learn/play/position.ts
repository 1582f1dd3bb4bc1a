// A state of a kit game, with what each seat knows of it.
import { SETTINGS, refuseAt } from '../../engine/input/read.js';
import { ignoreEvent, requireRules } from '../../engine/start.js';
import type { Random, Seat } from '../../index.js';
import type { CompiledGame } from '../../kit/define-game.js';
import type { Move } from '../../kit/definition/move-spec.js';
import type { Conditions } from '../../kit/definition/setting.js';
import type { State } from '../../kit/state/state.js';
import { Knowledge } from '../features/knowledge.js';
import { traitsOf } from '../features/traits.js';

export function requireKitGame(rules: unknown): CompiledGame {
  const game = rules as CompiledGame;
  requireRules(game);
  if (!game['~practice'])
    refuseAt(
      SETTINGS,
      ['rules'],
      `must come from defineGame for a bot to learn, and "${game.id}" does not`,
    );
  return game;
}

export class Position {
  readonly game: CompiledGame;
  readonly state: State;
  readonly knowledge: Knowledge;
  /** Whether its hidden cards are only guessed, so that nothing is given away by looking at them. */
  readonly isGuess: boolean;

  constructor(game: CompiledGame, state: State, isGuess: boolean) {
    this.game = game;
    this.state = state;
    this.knowledge = new Knowledge(state, traitsOf(state.setting.pack));
    this.isGuess = isGuess;
  }

  static empty(game: CompiledGame, conditions: Conditions, isGuess: boolean): Position {
    return new Position(game, game['~practice'].emptyState(conditions), isGuess);
  }

  play(seat: Seat, move: Move, random: Random): void {
    this.game.apply(this.state, seat, move, { random, emit: ignoreEvent });
  }
}
