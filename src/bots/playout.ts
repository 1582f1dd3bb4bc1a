import type { MoveContext, Outcome, Rules } from '../engine/rules.js';
import type { EventOf, GameTypes, Seat } from '../engine/types.js';

/** A playout that is longer than this counts as a draw. */
const MAX_MOVES = 1000;

/** From 0 to 1: half for winning, and half for the share of the other seats that were beaten. */
export function rewardOf(
  { ranking, winners = ranking[0] ?? [], scores }: Outcome,
  seat: Seat,
): number {
  const win = winners.includes(seat) ? 1 / winners.length : 0;
  if (scores.length === 1) return win;
  const place = ranking.findIndex((group) => group.includes(seat));
  const beaten = ranking.reduce(
    (sum, group, i) => sum + (i > place ? group.length : i === place ? (group.length - 1) / 2 : 0),
    0,
  );
  return (win + beaten / (scores.length - 1)) / 2;
}

/** Plays a state to its end on the bare module, with none of the engine's checks or events. */
export function playOut<T extends GameTypes>(
  rules: Rules<T>,
  state: T['state'],
  context: MoveContext<EventOf<T>>,
): Outcome | null {
  const { random } = context;
  for (let moves = 0; moves < MAX_MOVES; moves++) {
    const outcome = rules.result(state);
    if (outcome) return outcome;
    const seat = rules.turn(state);
    const move = rules.quickMove
      ? rules.quickMove(state, seat, random)
      : random.pick(rules.legalMoves(state, seat));
    rules.apply(state, seat, move, context);
  }
  return null;
}
