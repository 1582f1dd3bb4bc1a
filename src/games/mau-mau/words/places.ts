// Which place a seat took by going out. Its event does not say, and in a match the view may be of a later round.
import type { Seat } from '../../../index.js';
import type { MauMauMatchEvent } from '../match-types.js';
import type { MauMauView } from '../types.js';

type Events = readonly MauMauMatchEvent[];

const seatsGoingOut = (events: Events): Seat[] =>
  events.flatMap((event) => (event.type === 'cards' && event.out ? (event.from.seat ?? []) : []));

/** The seats that are out after these events; undefined if the round's deal is not among them. */
function outSinceDeal(events: Events): Seat[] | undefined {
  const start = events.findLastIndex(({ type }) => type === 'round');
  return start < 0 ? undefined : seatsGoingOut(events.slice(start));
}

/**
 * The place, from 1, of the seat that goes out with this event; undefined if neither the events nor the view tell.
 *
 * @param view - As the events left it, unless they end the round of a match.
 */
export function placeTaken(
  event: MauMauMatchEvent & { type: 'cards' },
  events: Events,
  view: MauMauView,
): number | undefined {
  const next = events.indexOf(event) + 1;
  const out = outSinceDeal(events.slice(0, next));
  if (out) return out.length;

  const later = events.slice(next);
  const end = later.find((other) => other.type === 'round-end');
  if (!end) return (view.out ?? []).indexOf(event.from.seat as Seat) + 1 || undefined;
  if (end.reason === 'blocked') return undefined;
  // All but one of a finished round's seats went out.
  const seats = end.scores.filter((score) => score !== null).length;
  return seats - 1 - seatsGoingOut(later.slice(0, later.indexOf(end))).length;
}
