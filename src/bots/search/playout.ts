import type { MoveContext, Outcome, Rules } from '../../engine/rules.js';
import type { EventOf, GameTypes, Seat } from '../../engine/types.js';
import type { Budget } from './budget.js';

/** A playout that is longer than this counts as a draw. */
const MAX_MOVES = 1000;

/** How a playout came out: the game's own outcome, or the seat's estimated chance. */
export type Ending = Outcome | number;

/** One game played out on the bare module, with none of the engine's checks or events. It can stop and go on. */
export class Playout<T extends GameTypes> {
  readonly #rules: Rules<T>;
  readonly #state: T['state'];
  readonly #seat: Seat;
  readonly #context: MoveContext<EventOf<T>>;
  #moveCount = 0;

  constructor(rules: Rules<T>, state: T['state'], seat: Seat, context: MoveContext<EventOf<T>>) {
    this.#rules = rules;
    this.#state = state;
    this.#seat = seat;
    this.#context = context;
  }

  /** Plays on to the end; or until the budget asks for a pause, and then gives undefined. */
  run(budget: Budget): Ending | undefined {
    const rules = this.#rules;
    const state = this.#state;
    const { random } = this.#context;
    for (; this.#moveCount < MAX_MOVES; this.#moveCount++) {
      const ending = rules.result(state) ?? rules.estimate?.(state, this.#seat, this.#moveCount);
      if (ending !== undefined) return ending;
      if (budget.wantsPause()) return undefined;

      const seat = rules.turn(state);
      const choose = rules.quickMove ?? rules.randomMove;
      const move = choose
        ? choose.call(rules, state, seat, random)
        : random.pick(rules.legalMoves(state, seat));
      rules.apply(state, seat, move, this.#context);
    }
    return 0.5;
  }
}
