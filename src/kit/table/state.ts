import type { Random, Seat } from '../../index.js';
import { mistake } from '../mistakes.js';
import type { Move } from '../moves/builder.js';
import type { Announcement, Journal } from '../secrets/journal.js';
import type { LiveZone } from './live-zone.js';
import type { Setting } from './setting.js';
import { frozenCopy, type Vars } from './vars.js';

export interface SealedMove {
  seat: Seat;
  /** Null only in a sample that could not guess one. */
  move: Move | null;
  /** Where its cards lay when it was made, unless it comes from a position or a sample. */
  chosen?: Announcement['chosen'];
}

/** The whole truth of a kit game. */
export interface State {
  readonly setting: Setting;
  /** What the game's functions get as `t`. */
  table: never;
  /** By the spot's id. */
  zones: LiveZone[];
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
  /** What `t.end` was told. It stays once the game is over. */
  ending: { scores: number[]; winners: Seat[] | undefined; isUnfinished?: true } | null;

  /** The name of the move whose action is running, or `'deal'`. While it is null, the table may only be read. */
  cause: string | null;
  /** Set only while chance may be used. */
  random: Random | null;
  /** One seat's legal moves, if they have been listed since the last change. */
  listed: { seat: Seat; moves: Move[] } | null;
  /** What has happened. A sample keeps none, which makes its playouts faster, and ends with its round. */
  journal: Journal | null;
  /** For a sample in which nobody has moved yet: the memory of the view that it was made from. */
  sampledFrom: { seat: Seat; memory: string } | null;
}

/** Refuses a change to the table outside `setup` and `do`, and gives the cause of the change. */
export function requireAction({ cause }: State, what: string): string {
  return cause ?? mistake(`${what} changes the table, which only setup and do may`);
}

/** The variables for one of the game's functions. A sample is thrown away, so it is spared the copy. */
export function varsToRead(state: State): Vars {
  if (state.cause !== null || !state.journal) return state.vars;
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
