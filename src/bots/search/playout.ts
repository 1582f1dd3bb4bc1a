import type { MoveContext, Outcome, Rules } from '../../engine/rules.js';
import type { EventOf, GameTypes, MoveRecord, Seat } from '../../engine/types.js';
import { unlessUnplayable } from '../guesses.js';
import type { Budget } from './budget.js';

/** A playout that is longer than this counts as a draw. */
const MAX_MOVES = 1000;

/** A playout of a game that can be given up would go round in circles, so after so many moves it gives up. */
const MOVES_BEFORE_LAST_RESORT = 200;

/** What a kit game adds to the outcome of a round, where the match would go on. */
interface WhoIsGone {
  /** The seats that are out of the match. */
  '~eliminated'?: readonly Seat[];
}

/** How a playout came out: the game's own outcome, or the seat's estimated chance. */
export type Ending = (Outcome & WhoIsGone) | number;

/** One game played out on the bare module, with none of the engine's checks or events. It can stop and go on. */
export class Playout<T extends GameTypes> {
  readonly #rules: Rules<T>;
  readonly #state: T['state'];
  readonly #seat: Seat;
  readonly #context: MoveContext<EventOf<T>>;
  /** The move that is on trial, until it has been made. Undefined also stands for letting a chance pass. */
  #firstMove: T['move'] | undefined;
  #moveCount = 0;

  constructor(
    rules: Rules<T>,
    state: T['state'],
    { seat, move }: MoveRecord<T['move'] | undefined>,
    context: MoveContext<EventOf<T>>,
  ) {
    this.#rules = rules;
    this.#state = state;
    this.#seat = seat;
    this.#firstMove = move;
    this.#context = context;
  }

  /** Plays on to the end; or until the budget asks for a pause, and then gives undefined. */
  run(budget: Budget): Ending | 'unplayable' | undefined {
    const played = unlessUnplayable(() => ({ ending: this.#playOn(budget) }));
    return played ? played.ending : 'unplayable';
  }

  #playOn(budget: Budget): Ending | undefined {
    const rules = this.#rules;
    const state = this.#state;
    if (this.#firstMove !== undefined)
      rules.apply(state, this.#seat, this.#firstMove, this.#context);
    this.#firstMove = undefined;
    for (; this.#moveCount < MAX_MOVES; this.#moveCount++) {
      const ending = rules.result(state) ?? rules.estimate?.(state, this.#seat, this.#moveCount);
      if (ending !== undefined) return ending;
      if (budget.wantsPause()) return undefined;

      const seat = rules.turn(state);
      rules.apply(state, seat, this.#moveOf(seat), this.#context);
    }
    return 0.5;
  }

  #moveOf(seat: Seat): T['move'] {
    const rules = this.#rules;
    const state = this.#state;
    const { random } = this.#context;
    if (rules.isLastResort && this.#moveCount >= MOVES_BEFORE_LAST_RESORT) {
      const lastResort = rules.legalMoves(state, seat).find((move) => rules.isLastResort?.(move));
      if (lastResort !== undefined) return lastResort;
    }
    const choose = rules.quickMove ?? rules.randomMove;
    if (choose) return choose.call(rules, state, seat, random);
    const moves = rules.legalMoves(state, seat);
    const others = rules.isLastResort ? moves.filter((move) => !rules.isLastResort?.(move)) : moves;
    return random.pick(others.length > 0 ? others : moves);
  }
}
