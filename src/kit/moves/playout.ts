// The moves that search plays its guesses out with.
import type { Random, Seat } from '../../index.js';
import { Mistake, blame } from '../mistakes.js';
import { mustMove, type State } from '../table/state.js';
import type { Move } from './builder.js';
import { fewMoves, legalMoves, whyNoMove } from './list.js';

function requireMoves(state: State, seat: Seat, moves: Move[]): Move[] {
  if (moves.length > 0) return moves;
  throw blame(
    state.setting.definition.id,
    'in search',
    new Mistake(`seat ${seat} is to move, but has no move (${whyNoMove(state, seat)})`),
  );
}

/** The game's quick move. If it gives none, a seat that must move picks one at random, and any other lets its chance pass. */
export function quickMove(state: State, seat: Seat, random: Random): Move {
  const { definition } = state.setting;
  const moves = requireMoves(state, seat, legalMoves(state, seat));
  state.random = random;
  try {
    const move = definition.quickMove?.(state.table, seat, moves as never);
    return (move ?? (mustMove(state, seat) ? random.pick(moves) : undefined)) as Move;
  } catch (error) {
    throw blame(definition.id, 'quickMove', error);
  } finally {
    state.random = null;
  }
}

export const randomMove = (state: State, seat: Seat, random: Random): Move =>
  random.pick(requireMoves(state, seat, fewMoves(state, seat, random)));
