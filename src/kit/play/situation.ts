// The fields that a view and a position have in common, but for the zones.
import { copyVars } from '../definition/vars.js';
import { countWhoIsIn, eliminatedSeats } from '../state/seats.js';
import type { State } from '../state/state.js';
import type { AnyView } from '../types/json.js';

export function situationOf(state: State): object {
  const { vars, turn, waiting, round, totals, scores, out, eliminated, ending } = state;
  return {
    vars,
    turn: ending ? null : turn,
    waiting,
    round,
    totals,
    ...(scores?.some((score) => score !== 0) && { scores }),
    ...(out.length > 0 && { out }),
    ...(eliminated.length > 0 && { eliminated: eliminatedSeats(state) }),
  };
}

/** Puts an empty state in the situation that a view tells of. */
export function copySituation(state: State, view: AnyView): void {
  const { vars, turn, waiting, round, totals, scores, out, eliminated } = view;
  state.vars = copyVars(vars);
  state.turn = turn ?? 0;
  state.waiting = waiting.slice();
  state.round = round;
  state.totals = totals.slice();
  state.scores = scores?.slice() ?? null;
  state.ending = turn === null ? { winners: undefined } : null;
  if (out) state.out = out;
  // A view does not tell the totals that they had then, which only rank them among themselves.
  if (eliminated)
    state.eliminated = eliminated.map((seats) =>
      seats.map((seat) => ({ seat, totalBefore: totals[seat] as number })),
    );
  countWhoIsIn(state);
}
