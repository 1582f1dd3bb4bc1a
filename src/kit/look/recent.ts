// What the view of a kit game does not tell, but its latest events do.
import { HIDDEN, type Place, type Seat } from '../../index.js';
import { keyOf } from '../../look/places.js';
import { listAt } from '../definition/zone-map.js';
import { MOST_EVENTS } from '../display/guesses/guess-zones.js';
import type { Moment } from '../display/types.js';

/** Who laid each of the last cards in a place. */
export function playersOf({ events }: Moment, place: Place, count: number): (Seat | undefined)[] {
  const seats = events
    .slice(-MOST_EVENTS)
    .flatMap((event) =>
      event.type === 'cards' && keyOf(event.to) === keyOf(place)
        ? event.cards.map(() => event.from.seat)
        : [],
    );
  return seats.slice(Math.max(0, seats.length - count));
}

/** The cards of each place, with those face up that the reader has been shown since its last move. */
export function withShownCards({ events, seat, view }: Moment): (place: Place) => string[] {
  const recent = events.slice(-MOST_EVENTS);
  const since = recent.findLastIndex(
    (event) => event.type === 'start' || (event.type === 'move' && event.seat === seat),
  );
  const shown = new Map<string, { cards: string[]; indexes?: number[] }>();
  for (const event of recent.slice(since + 1)) {
    if (event.type === 'show') shown.set(keyOf(event.place), event);
    if (event.type === 'shuffle') shown.delete(keyOf(event.place));
    if (event.type === 'cards')
      for (const place of [event.from, event.to]) shown.delete(keyOf(place));
  }
  return (place) => {
    const cards = [...listAt<string>(view.zones, place)];
    const { cards: codes = [], indexes } = shown.get(keyOf(place)) ?? {};
    codes.forEach((code, at) => {
      const index = indexes?.[at] ?? (cards.includes(code) ? -1 : cards.lastIndexOf(HIDDEN));
      if (cards[index] === HIDDEN) cards[index] = code;
    });
    return cards;
  };
}
