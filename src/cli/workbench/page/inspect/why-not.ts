// Why a seat cannot make a move: the step of the move's chain that rules it out.
import type { Seat } from '../../../../index.js';
import type { Choice, Move, MoveSpec, Test } from '../../../../kit/definition/move-spec.js';
import { mayMake } from '../../../../kit/moves/list.js';
import { failedTest } from '../../../../kit/moves/objections.js';
import { Walk } from '../../../../kit/moves/walk.js';
import { isIn } from '../../../../kit/state/seats.js';
import type { State } from '../../../../kit/state/state.js';
import type { AnyDefinition } from '../../../../kit/types/definition.js';
import { explainAll } from '../explain.js';
import type { SourceLine } from '../../messages.js';

/** A walk stops after so many legal moves. */
const MOST_MOVES = 200;

export interface Obstacle {
  /** Its place in the chain; undefined if the chain was never begun. */
  step: number | undefined;
  why: string;
  /** The choices that it turned down. */
  picks: unknown[][];
}

export interface Offer {
  type: string;
  moves: Move[];
  hasMore: boolean;
  obstacles: Obstacle[];
}

function whyNotNow(state: State, seat: Seat, spec: MoveSpec): string | undefined {
  if (state.ending) return 'The game is over.';
  if (!isIn(state, seat)) return 'This seat is out.';
  if (mayMake(state, seat, spec)) return undefined;
  const awaited =
    state.waiting.length > 0
      ? `the game waits for seat ${state.waiting.join(', ')}`
      : `t.turn is ${state.turn}`;
  return `It is not this seat's turn, since ${awaited}, and the move is not .outOfTurn().`;
}

function offerOf(state: State, seat: Seat, spec: MoveSpec): Offer {
  const { type, steps } = spec;
  const notNow = whyNotNow(state, seat, spec);
  if (notNow)
    return {
      type,
      moves: [],
      hasMore: false,
      obstacles: [{ step: undefined, why: notNow, picks: [] }],
    };

  const moves: Move[] = [];
  const walk = new Walk(state, seat, spec, moves, 'in order');
  const failed: NonNullable<Walk['failedTests']> = (walk.failedTests = []);
  walk.run(MOST_MOVES);
  const obstacles = steps.flatMap((step, index): Obstacle[] => {
    const own = failed.filter(({ test }) => test === step);
    const [first] = own;
    if (!first) return [];
    const { message } = step as Test;
    const why =
      message === undefined
        ? '.when gives false.'
        : `.rule: ${failedTest(state, seat, type, first.test, first.picked).message}`;
    return [
      {
        step: index,
        why,
        picks: own.map(({ picked }) => Object.values(picked)).filter(({ length }) => length > 0),
      },
    ];
  });
  const last = steps[walk.furthestStep] as Choice | Test | undefined;
  if (moves.length === 0 && last && last.kind !== 'test')
    obstacles.push({
      step: walk.furthestStep,
      why: `.${last.kind} has too little to offer for "${last.name}".`,
      picks: [],
    });
  return { type, moves, hasMore: moves.length >= MOST_MOVES, obstacles };
}

export const offersTo = (state: State, seat: Seat): Offer[] =>
  [...state.setting.moves.values()].map((spec) => offerOf(state, seat, spec));

/** The calls of a chain that are no step of it. */
const NO_STEPS = ['outOfTurn', 'sealed', 'lastResort', 'do'];
const STACKS = Symbol('stacks');

/** Stands in for `move`, and notes where each step is called from. */
const recorder = (stacks: readonly string[]): object =>
  new Proxy(
    {},
    {
      get: (_, name) =>
        name === STACKS
          ? stacks
          : () =>
              recorder(
                NO_STEPS.includes(String(name)) ? stacks : [...stacks, new Error().stack ?? ''],
              ),
    },
  );

/** By move, the line of each of its steps. */
export async function placesOfSteps(
  definition: AnyDefinition,
): Promise<Map<string, (SourceLine | undefined)[]>> {
  const chains = Object.entries(definition.moves(recorder([]) as never) as Record<string, object>);
  const placed = chains.map(async ([type, chain]) => {
    const stacks = (Reflect.get(chain, STACKS) ?? []) as string[];
    const explained = await explainAll(stacks.map((stack) => ({ message: '', stacks: [stack] })));
    return [type, explained.map(({ place }) => place)] as const;
  });
  return new Map(await Promise.all(placed));
}
