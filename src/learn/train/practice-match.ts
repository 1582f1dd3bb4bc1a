// A game that is played for practice, round by round. It deals as a real game with its seed would, and notes its moves,
// so that anything that goes wrong can be shown in a save.
import { createGame, createRandom, type MoveRecord, type Random, type Seat } from '../../index.js';
import { isCardGameError, messageOf } from '../../errors.js';
import type { CompiledGame } from '../../kit/define-game.js';
import type { Move } from '../../kit/definition/move-spec.js';
import type { Conditions } from '../../kit/definition/setting.js';
import type { Option } from '../features/move-features.js';
import { Circles, MOVES_BEFORE_CIRCLES } from '../play/circles.js';
import { nextMove } from '../play/menu.js';
import { MOST_WEIGHED, type Question, type Repeats } from '../play/policy.js';
import { Position } from '../play/position.js';
import { RoundResult } from '../play/reward.js';
import { trainingError, type TrainingError } from './training-error.js';

/** Plays a seat. `repeats` is given where moves that go round in a circle should be left out. */
export type Player = (question: Question, repeats: Repeats | undefined) => Option;

export class PracticeMatch {
  readonly position: Position;
  /** How many moves the last round had. */
  movesInRound = 0;
  readonly #seed: string;
  readonly #chance: Random;
  readonly #moves: MoveRecord<Move>[] = [];

  constructor(game: CompiledGame, conditions: Conditions, seed: string) {
    this.position = Position.empty(game, conditions, false);
    this.#seed = seed;
    this.#chance = createRandom(seed);
  }

  get goesOn(): boolean {
    return this.position.state.ending?.isUnfinished === true;
  }

  /** Deals a round and plays it. After `mostMoves` it is given up, or if it cannot be, left with no result. */
  playRound(player: Player, random: Random, mostMoves: number): RoundResult | null {
    try {
      return this.#playRound(player, random, mostMoves);
    } catch (cause) {
      const { save, failed } = this.#replay();
      const problem = isCardGameError(cause) ? cause.message : `${messageOf(cause)}.`;
      const when = failed
        ? ` It happens when seat ${failed.seat} makes ${JSON.stringify(failed.move)} in the error's save.`
        : '';
      throw trainingError(`Training stopped. ${problem}${when}`, save, cause);
    }
  }

  #playRound(player: Player, random: Random, mostMoves: number): RoundResult | null {
    const { position } = this;
    const { game, state, knowledge } = position;
    const { totals, setting } = state;
    if (!setting.definition.keep?.cards) knowledge.forgetAll();
    game['~practice'].deal(state, this.#chance);

    let circles: Circles | undefined;
    const choose = (seat: Seat, moves: Move[], mayPass: boolean): Option => {
      const isLate = this.movesInRound >= mostMoves && !mayPass;
      const lastResort = isLate ? moves.find((move) => game.isLastResort?.(move)) : undefined;
      const repeats = circles && ((move: Move) => (circles as Circles).repeats(seat, move, random));
      return lastResort ?? player({ position, seat, moves, mayPass, random }, repeats);
    };
    for (this.movesInRound = 0; !state.ending; this.movesInRound++) {
      if (this.movesInRound > mostMoves) return null;
      if (setting.hasLastResort || this.movesInRound >= MOVES_BEFORE_CIRCLES)
        circles ??= new Circles(position);
      const next = nextMove(position, random, choose, MOST_WEIGHED);
      this.#moves.push(next);
      position.play(next.seat, next.move, this.#chance);
    }
    return new RoundResult(position, totals);
  }

  get save(): TrainingError['save'] {
    return this.#replay().save;
  }

  /** Plays the moves in a real game, as far as that takes them. */
  #replay(): { save?: TrainingError['save']; failed?: MoveRecord<Move> } {
    const { game: rules, state } = this.position;
    const { players, options } = state.setting;
    let game, failed;
    try {
      game = createGame(rules, { players, options, seed: this.#seed });
      for (failed of this.#moves) game.play(failed.seat, failed.move);
      failed = undefined;
    } catch {
      // The game is as it was before the move that threw.
    }
    return { save: game?.save() as TrainingError['save'], failed };
  }
}
