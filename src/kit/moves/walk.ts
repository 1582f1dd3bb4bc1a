import type { CardLike, Random, Seat } from '../../index.js';
import type { State } from '../state/state.js';
import {
  choosesSeveralCards,
  countRangeOf,
  type Choice,
  type Move,
  type MoveSpec,
  type Picked,
  type Test,
} from '../definition/move-spec.js';
import { encodeMove, keyOf, valuesOf } from './choices.js';
import { combinations, evenlySpacedFirst, neighboursFirst, randomFirst } from './combinations.js';

/**
 * How a walk spends its budget: on the first values of each choice; spread over all of them; or, given a `Random`, on one
 * random set of cards for each number of them.
 */
export type Way = 'in order' | 'spread' | Random;

/** Where a walk stands: at a choice of the move, with the choices before it made. */
interface Point {
  step: number;
  picked: Picked;
}

/** The game's functions get a copy of a list, which they may sort. */
function withChoice(picked: Picked, { name }: Choice, value: unknown): Picked {
  // A spread with a computed key takes several times as long, and a patience does this for every card and place.
  const longer: Picked = {};
  for (const earlier in picked) longer[earlier] = picked[earlier];
  longer[name] = Array.isArray(value) ? value.slice() : value;
  return longer;
}

/**
 * Finds the legal moves of one type by walking its steps: it tries each value of a choice, and turns back
 * at a test that fails. Each method is given a budget of moves, and returns how many it found.
 */
export class Walk {
  /** The furthest step that the walk has come to. If it found no move, that step is why. */
  furthestStep = 0;
  /** If it is set, each test that fails is added to it. */
  failedTests: { test: Test; picked: Picked }[] | null = null;
  readonly #state: State;
  readonly #me: Seat;
  readonly #spec: MoveSpec;
  readonly #found: Move[];
  readonly #way: Way;
  /** The value of each choice so far. */
  readonly #values: unknown[] = [];

  constructor(state: State, me: Seat, spec: MoveSpec, found: Move[], way: Way) {
    this.#state = state;
    this.#me = me;
    this.#spec = spec;
    this.#found = found;
    this.#way = way;
  }

  run(budget: number): number {
    return this.#walk(0, {}, budget);
  }

  #walk(first: number, picked: Picked, budget: number): number {
    const { steps } = this.#spec;
    const { table } = this.#state;
    for (let at = first; at < steps.length; at++) {
      const step = steps[at] as Choice | Test;
      if (at > this.furthestStep) this.furthestStep = at;
      if (step.kind !== 'test') return this.#choose({ step: at, picked }, step, budget);
      if (step.passes(table, this.#me, picked)) continue;
      this.failedTests?.push({ test: step, picked });
      return 0;
    }
    return this.#addMove();
  }

  #choose(point: Point, choice: Choice, budget: number): number {
    const offered = choice.from(this.#state.table, this.#me, point.picked);
    const values = valuesOf(this.#state, this.#me, choice, offered);
    if (choice.kind === 'cards')
      return this.#walkCards(point, choice, values as CardLike[], budget);
    if (this.#way === 'spread') return this.#spreadOver(point, choice, values, budget);

    let found = 0;
    for (let index = 0; index < values.length && found < budget; index++)
      found += this.#try(point, choice, values[index], budget - found);
    return found;
  }

  #addMove(): number {
    const spec = this.#spec;
    const values = this.#values;
    let { shared } = spec;
    for (let index = 0; shared && index < values.length; index++)
      shared = shared.branch(keyOf(spec.choices[index] as Choice, values[index]));
    if (shared) this.#found.push((shared.move ??= Object.freeze(encodeMove(spec, values))));
    else this.#found.push(encodeMove(spec, values));
    return 1;
  }

  /** Walks on from a choice with one of its values. */
  #try(point: Point, choice: Choice, value: unknown, budget: number, picked?: Picked): number {
    const next = point.step + 1;
    this.#values.push(value);
    const found =
      next === this.#spec.steps.length
        ? this.#addMove()
        : this.#walk(next, picked ?? withChoice(point.picked, choice, value), budget);
    this.#values.pop();
    return found;
  }

  #trySets(point: Point, choice: Choice, sets: Iterable<CardLike[]>, budget: number): number {
    let found = 0;
    for (const cards of sets) {
      found += this.#try(point, choice, cards, budget - found);
      if (found >= budget) break;
    }
    return found;
  }

  #walkCards(point: Point, choice: Choice, cards: CardLike[], budget: number): number {
    const [min, max] = countRangeOf(choice.count?.(this.#state.table, this.#me, point.picked));
    const most = Math.min(max, cards.length);
    if (min > most || this.#failsWithAnyCards(point, choice, cards.slice(0, min))) return 0;

    let found = 0;
    for (let count = min; count <= most; count++) {
      if (typeof this.#way === 'object') {
        found += this.#trySets(point, choice, randomFirst(cards, count, this.#way), 1);
      } else if (this.#way === 'spread') {
        const share = shareOf(budget - found, most - count + 1);
        // Later choices get as much variety as this one.
        found += this.#tryEach(point, choice, neighboursFirst(cards, count), share, () =>
          Math.ceil(Math.sqrt(share)),
        );
      } else if (found < budget) {
        found += this.#trySets(point, choice, combinations(cards, count), budget - found);
      }
    }
    return found;
  }

  /** Whether the later steps fail without looking at the chosen cards, so that no others need be tried. */
  #failsWithAnyCards(point: Point, choice: Choice, cards: CardLike[]): boolean {
    if (point.step + 1 === this.#spec.steps.length) return false;
    let wasRead = false;
    const read = (): CardLike[] => ((wasRead = true), [...cards]);
    const picked = Object.defineProperty({ ...point.picked }, choice.name, {
      get: read,
      enumerable: true,
    });
    const foundBefore = this.#found.length;
    const failedBefore = this.failedTests?.length ?? 0;
    const succeeds = this.#try(point, choice, cards, 1, picked) > 0;
    this.#found.length = foundBefore;
    if (!succeeds && !wasRead) return true;
    // These cards will be tried again with the others, and must count only once.
    this.failedTests?.splice(failedBefore);
    return false;
  }

  /** Gives the values equal shares of the budget. Groups of each size get a share of their own first. */
  #spreadOver(point: Point, choice: Choice, values: unknown[], budget: number): number {
    const sizeOf = (value: unknown): number =>
      choosesSeveralCards(choice) ? (value as unknown[]).length : 1;
    const sizes = [...new Set(values.map(sizeOf))];
    let found = 0;
    sizes.forEach((size, index) => {
      const share = shareOf(budget - found, sizes.length - index);
      const alike = evenlySpacedFirst(
        values.filter((value) => sizeOf(value) === size),
        share,
      );
      found += this.#tryEach(point, choice, alike, share, (left, tried) =>
        shareOf(left, alike.length - tried),
      );
    });
    return found;
  }

  #tryEach(
    point: Point,
    choice: Choice,
    values: Iterable<unknown>,
    budget: number,
    budgetOfNext: (left: number, tried: number) => number,
  ): number {
    let [spent, tried] = [0, 0];
    for (const value of values) {
      const share = budgetOfNext(budget - spent, tried++);
      // Every number of cards is listed even if that passes a share. It must not cost the other values theirs.
      spent += Math.min(share, this.#try(point, choice, value, share));
      if (spent >= budget) break;
    }
    return spent;
  }
}

/** One of `parts` equal shares of a budget, and never nothing. */
export const shareOf = (budget: number, parts: number): number =>
  Math.max(1, Math.floor(budget / parts));
