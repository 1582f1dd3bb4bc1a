import type { Seat } from '../../index.js';
import type { Move } from '../definition/move-spec.js';
import { frozenCopy, type Vars } from '../definition/vars.js';
import type { Announcement } from '../secrets/entries.js';
import type { CardState } from './live-zone.js';

export interface SealedMove {
  seat: Seat;
  /** Null only in a sample that could not guess one. */
  move: Move | null;
  /** Where its cards lay when it was made, unless it comes from a position or a sample. */
  chosen?: Announcement['chosen'];
}

/** A seat that is out of the game. Those of one round rank by the totals that they had before it. */
export interface Elimination {
  seat: Seat;
  totalBefore: number;
}

/** The whole truth of a kit game. */
export interface State extends CardState {
  /** What the game's functions get as `t`. */
  table: never;
  vars: Vars;
  /** What `t.vars` gives outside an action, once it has been asked for. */
  frozenVars: Vars | null;
  turn: Seat;
  waiting: Seat[];
  /** The sealed moves of this wait, in seat order. */
  sealed: SealedMove[];
  /** The sealed moves of a wait that has just ended, whose actions have yet to run. */
  unsealing: SealedMove[];
  round: number;
  totals: number[];
  /** This round's so far; null until somebody scores. */
  scores: number[] | null;
  /** The seats that went out in this round, in that order. */
  out: readonly Seat[];
  /** A list for each round in which some went. */
  eliminated: readonly (readonly Elimination[])[];
  /** Set by `t.end`. It stays once the game is over. */
  ending: { winners: Seat[] | undefined; isUnfinished?: true } | null;
  /** One seat's legal moves, if they have been listed since the last change. */
  listed: { seat: Seat; moves: Move[] } | null;
  /** For a sample in which nobody has moved yet: the memory of the view that it was made from. */
  sampledFrom: { seat: Seat; memory: string } | null;
}

/** The variables for one of the game's functions. A sample is thrown away, so it is spared the copy. */
export function varsToRead(state: State): Vars {
  if (state.cause !== null || !state.log) return state.vars;
  return (state.frozenVars ??= frozenCopy(state.vars));
}

export const mustMove = ({ waiting, turn }: State, seat: Seat): boolean =>
  waiting.length > 0 ? waiting.includes(seat) : seat === turn;

/** Ends the wait, so that its sealed moves are done once the present action returns. */
export function endWait(state: State): void {
  state.unsealing.push(...state.sealed);
  state.sealed = [];
  state.waiting = [];
}

export function crossOffWait(state: State, seat: Seat): void {
  if (!state.waiting.includes(seat)) return;
  state.waiting = state.waiting.filter((other) => other !== seat);
  if (state.waiting.length === 0) endWait(state);
}

export function addScore(state: State, seat: Seat, points: number): void {
  const scores = (state.scores ??= state.totals.map(() => 0));
  scores[seat] = (scores[seat] as number) + points;
}
