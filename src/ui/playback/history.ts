// What a snapshot's events tell of the game so far, whichever game it is.
import type { Place, Seat, Snapshot } from '../../index.js';
import type { Look, RoundEnd } from '../../look/types.js';

type Events = Snapshot['events'];

/** Events do not say who moved, but the first of a move is about its mover. */
function moverAt(events: Events, index: number): Seat | undefined {
  const event = events[index] as Events[number] & { seat?: Seat; from?: Place; to?: Place };
  if (event.moveIndex === null || event.moveIndex === events[index - 1]?.moveIndex)
    return undefined;
  return event.seat ?? event.from?.seat ?? event.to?.seat;
}

/** Who made the first move after an earlier snapshot, if the events tell. */
export const firstMoverSince = (earlier: Snapshot, { events }: Snapshot): Seat | undefined =>
  events.length > earlier.events.length ? moverAt(events, earlier.events.length) : undefined;

/** Where in the events the reader's last move begins. For a spectator, anybody's does. It is 0 if there is none. */
export function startOfOwnMove({ events, seat, moveCount }: Snapshot): number {
  const isStart = (event: Events[number], index: number): boolean =>
    seat === null
      ? event.moveIndex === moveCount - 1 && events[index - 1]?.moveIndex !== event.moveIndex
      : moverAt(events, index) === seat;
  return Math.max(0, events.findLastIndex(isStart));
}

/** The last of these events that ends a round, and how that came out. */
export function lastRoundEnd(
  events: Events,
  snapshot: Snapshot,
  look: Look,
  before?: Snapshot,
): [at: number, RoundEnd | undefined] {
  for (let at = events.length - 1; at >= 0; at--) {
    const roundEnd = look.roundEnd?.(events[at] as never, snapshot, look.words, before);
    if (roundEnd) return [at, roundEnd];
  }
  return [-1, undefined];
}

/** Every round that has ended, from the first. */
export const roundsOf = (snapshot: Snapshot, look: Look): RoundEnd[] =>
  snapshot.events.flatMap((event) => look.roundEnd?.(event as never, snapshot, look.words) ?? []);
