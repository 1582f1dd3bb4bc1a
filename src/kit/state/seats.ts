// Which seats are still in, and the way round the table between them.
import type { Seat } from '../../index.js';
import { mistake } from '../mistakes.js';
import { crossOffWait, type State } from './state.js';

export const isIn = ({ active, setting }: State, seat: Seat): boolean =>
  active === setting.seats || active.includes(seat);

export const eliminatedSeats = ({ eliminated }: State): Seat[][] =>
  eliminated.map((round) => round.map(({ seat }) => seat));

/** Call it after any change to `out` or `eliminated`. */
export function countWhoIsIn(state: State): void {
  const { out, eliminated, setting } = state;
  const gone = eliminated.length > 0 ? [...out, ...eliminatedSeats(state).flat()] : out;
  state.active =
    gone.length > 0 ? setting.seats.filter((seat) => !gone.includes(seat)) : setting.seats;
}

export function seatAfter({ active, setting }: State, seat: Seat, steps: number): Seat {
  const { length } = active;
  if (active === setting.seats) return (seat + (steps % length) + length) % length;
  if (steps === 0) return seat;
  if (length === 0) mistake('next found no seat that is still in');
  // From a seat that is out, the first step either way reaches its neighbour on that side.
  const lower = active.filter((other) => other < seat).length;
  const start = steps > 0 && !active.includes(seat) ? lower - 1 : lower;
  return active[(start + (steps % length) + 2 * length) % length] as Seat;
}

export function othersOf(state: State, seat: Seat): Seat[] {
  const { players } = state.setting;
  const others = [];
  for (let steps = 1; steps < players; steps++) {
    const other = (seat + steps) % players;
    if (isIn(state, other)) others.push(other);
  }
  return others;
}

function takeOut(state: State, seat: Seat): void {
  state.out = [...state.out, seat];
  countWhoIsIn(state);
  crossOffWait(state, seat);
}

export function sitOut(state: State, seat: Seat): void {
  if (!isIn(state, seat)) return;
  takeOut(state, seat);
  state.log?.add({ type: 'sit-out', seat });
}

export function eliminate(state: State, seat: Seat): void {
  if (eliminatedSeats(state).flat().includes(seat)) return;
  const { eliminated, out, totals } = state;
  const last = eliminated.at(-1) ?? [];
  const gone = { seat, totalBefore: totals[seat] as number };
  // Only those that went in this round are also among `out`.
  const isOfThisRound = last.some((other) => out.includes(other.seat));
  if (isIn(state, seat)) takeOut(state, seat);
  state.eliminated = isOfThisRound
    ? [...eliminated.slice(0, -1), [...last, gone]]
    : [...eliminated, [gone]];
  state.log?.add({ type: 'eliminate', seat });
}
