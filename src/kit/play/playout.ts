// The moves that search plays its guesses out with.
import type { Random, Seat } from '../../index.js';
import { Mistake, blame } from '../mistakes.js';
import { mustMove, type State } from '../state/state.js';
import type { Move } from '../definition/move-spec.js';
import { fewMoves, legalMoves, whyNoMove } from '../moves/list.js';

function requireMoves(state: State, seat: Seat, moves: Move[]): Move[] {
  if (moves.length > 0) return moves;
  throw blame(
    state.setting.definition.id,
    'in search',
    new Mistake(`seat ${seat} is to move, but has no move (${whyNoMove(state, seat)})`),
  );
}

/** One of the moves at random, but a last resort only if there is nothing else. */
function pickAny({ setting }: State, moves: Move[], random: Random): Move {
  const others = setting.hasLastResort
    ? moves.filter(({ type }) => !setting.moves.get(type)?.isLastResort)
    : moves;
  return random.pick(others.length > 0 ? others : moves);
}

/** The game's quick move. If it gives none, a seat that must move picks one at random, and any other lets its chance pass. */
export function quickMove(state: State, seat: Seat, random: Random): Move {
  const { definition } = state.setting;
  const moves = requireMoves(state, seat, legalMoves(state, seat));
  state.random = random;
  try {
    const move = definition.quickMove?.(state.table, seat, moves as never);
    return (move ?? (mustMove(state, seat) ? pickAny(state, moves, random) : undefined)) as Move;
  } catch (error) {
    throw blame(definition.id, 'quickMove', error);
  } finally {
    state.random = null;
  }
}

export const randomMove = (state: State, seat: Seat, random: Random): Move =>
  pickAny(state, requireMoves(state, seat, fewMoves(state, seat, random)), random);
