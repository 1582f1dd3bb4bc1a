import type { Random, Seat } from '../../index.js';
import { blame } from '../mistakes.js';
import { isIn } from '../state/seats.js';
import { mustMove, type State } from '../state/state.js';
import type { Choice, Move, MoveSpec, Test } from '../definition/move-spec.js';
import { distinctMoves } from './distinct-moves.js';
import { failedTest, type KitObjection } from './objections.js';
import { Walk, shareOf, type Way } from './walk.js';

/** A seat with more moves than this is offered a selection of exactly so many. */
export const MAX_LISTED = 1000;

export const mayMake = (state: State, seat: Seat, spec: MoveSpec): boolean =>
  (spec.isOutOfTurn || mustMove(state, seat)) && isIn(state, seat);

function walk(
  state: State,
  seat: Seat,
  spec: MoveSpec,
  found: Move[],
  budget: number,
  way: Way = 'in order',
): void {
  try {
    new Walk(state, seat, spec, found, way).run(budget);
  } catch (error) {
    throw blame(state.setting.definition.id, spec.part, error);
  }
}

/** The seat's first `limit` moves, in the order of the definition. */
function firstMoves(state: State, seat: Seat, limit: number): Move[] {
  const found: Move[] = [];
  for (const spec of state.setting.moves.values()) {
    if (found.length < limit && mayMake(state, seat, spec))
      walk(state, seat, spec, found, limit - found.length);
  }
  return found;
}

/** Whether the seat has a move. The engine lists the moves of the seat to move next, so a short list is kept for it. */
export function hasMove(state: State, seat: Seat): boolean {
  const isShort = state.waiting.length === 0 && !state.setting.choosesSeveralCards;
  if (!isShort) return firstMoves(state, seat, 1).length > 0;
  const moves = legalMoves(state, seat);
  state.listed = { seat, moves };
  return moves.length > 0;
}

export function legalMoves(state: State, seat: Seat): Move[] {
  if (state.ending) return [];
  if (state.listed?.seat === seat) return state.listed.moves.slice();
  const moves = firstMoves(state, seat, MAX_LISTED + 1);
  return moves.length > MAX_LISTED ? selection(state, seat, moves) : moves;
}

/** For a playout: every legal move, but with only one random set of cards for each number of them. */
export function fewMoves(state: State, seat: Seat, random: Random): Move[] {
  const found: Move[] = [];
  for (const spec of state.setting.moves.values()) {
    if (mayMake(state, seat, spec)) walk(state, seat, spec, found, MAX_LISTED, random);
  }
  return found;
}

/** For a learner: every legal move, but of a type that has more than `enough` sets of cards, about so many at random. */
export function someMoves(state: State, seat: Seat, enough: number, random: Random): Move[] {
  const found: Move[] = [];
  for (const spec of state.setting.moves.values()) {
    if (!mayMake(state, seat, spec)) continue;
    const start = found.length;
    const hasSets = !spec.shared && spec.choices.some(({ kind }) => kind === 'cards');
    walk(state, seat, spec, found, hasSets ? enough + 1 : MAX_LISTED);
    if (!hasSets || found.length - start <= enough) continue;
    found.length = start;
    while (found.length - start < enough) walk(state, seat, spec, found, MAX_LISTED, random);
  }
  return found;
}

/** A fixed selection that has each type of move and each number of cards, filled up with `spare` moves. */
function selection(state: State, seat: Seat, spare: Move[]): Move[] {
  const specs = [...state.setting.moves.values()].filter((spec) => mayMake(state, seat, spec));
  const spread: Move[] = [];
  specs.forEach((spec, index) =>
    walk(
      state,
      seat,
      spec,
      spread,
      shareOf(MAX_LISTED - spread.length, specs.length - index),
      'spread',
    ),
  );

  // The first move of each kind goes in first, so that cutting the list to length loses no kind.
  const firstOfKind = new Map<string, Move>();
  for (const move of spread) {
    const kind = Object.values(move).reduce<string>(
      (key, value) => (Array.isArray(value) ? `${key} ${value.length}` : key),
      move.type,
    );
    if (!firstOfKind.has(kind)) firstOfKind.set(kind, move);
  }
  return distinctMoves([...firstOfKind.values()].concat(spread, spare), MAX_LISTED);
}

/** For an author: the step at which each move fails for a seat that has none. */
export function whyNoMove(state: State, seat: Seat): string {
  if (!isIn(state, seat)) return 'it is out, so give the turn to a seat that is still in';
  const reasons = [...state.setting.moves.values()].map((spec) => {
    const walked = new Walk(state, seat, spec, [], 'in order');
    walked.run(1);
    const step = spec.steps[walked.furthestStep] as Choice | Test;
    if (step.kind !== 'test') return `${spec.type} has too little to offer for "${step.name}"`;
    return `${spec.type} fails ${step.message === undefined ? 'a when' : `the rule "${step.message}"`}`;
  });
  return reasons.join('; ');
}

/** For an author: what a rule says, each time that it turns down one of the seat's moves. */
export function refusalsByRules(state: State, seat: Seat): KitObjection[] {
  const { moves, definition } = state.setting;
  return [...moves.values()].flatMap((spec) => {
    if (!mayMake(state, seat, spec)) return [];
    const walked = new Walk(state, seat, spec, [], 'in order');
    walked.failedTests = [];
    try {
      walked.run(MAX_LISTED);
      return walked.failedTests
        .filter(({ test }) => test.message !== undefined)
        .map(({ test, picked }) => failedTest(state, seat, spec.type, test, picked));
    } catch (error) {
      throw blame(definition.id, spec.part, error);
    }
  });
}
