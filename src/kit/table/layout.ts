// The zones of one game at one size of table. A declaration such as `hand: perSeat('owner')` becomes a
// spot for each seat.
import type { Reader } from '../../index.js';
import type { SeenBy, ZoneDeclarations } from './declarations.js';
import type { ZonePlace } from './types.js';

/** One place where cards can lie. */
export interface Spot {
  /** Its place in `Layout.spots`. */
  id: number;
  place: ZonePlace;
  /** As rules write it, such as `hand(2)`. */
  label: string;
  seenBy: SeenBy;
}

/** One thing, a list of them by seat or by slot, or a list by seat of lists by slot. */
export type Nested<Item> = Item | Nested<Item>[];

export interface Layout {
  /** The last spot is no zone. It holds, unseen, the cards that a position leaves out of the game. */
  spots: Spot[];
  byZone: [name: string, spots: Nested<Spot>][];
  byLabel: Map<string, Spot>;
}

export function labelOf({ zone, seat, slot }: ZonePlace): string {
  const numbers = [seat, slot].filter((number) => number !== undefined);
  return numbers.length > 0 ? `${zone}(${numbers.join(', ')})` : zone;
}

export function layOut(zones: ZoneDeclarations, players: number): Layout {
  const spots: Spot[] = [];
  const addSpot = (place: ZonePlace, seenBy: SeenBy): Spot => {
    const spot = { id: spots.length, place: Object.freeze(place), label: labelOf(place), seenBy };
    spots.push(spot);
    return spot;
  };
  const times = <Item>(length: number, make: (index: number) => Item): Item[] =>
    Array.from({ length }, (_, index) => make(index));

  const byZone = Object.entries(zones).map(
    ([zone, { kind, count, seenBy }]): Layout['byZone'][number] => {
      switch (kind) {
        case 'shared':
          return [zone, addSpot({ zone }, seenBy)];
        case 'perSeat':
          return [zone, times(players, (seat) => addSpot({ zone, seat }, seenBy))];
        case 'several':
          return [zone, times(count, (slot) => addSpot({ zone, slot }, seenBy))];
        case 'severalPerSeat':
          return [
            zone,
            times(players, (seat) => times(count, (slot) => addSpot({ zone, seat, slot }, seenBy))),
          ];
      }
    },
  );
  const byLabel = new Map(spots.map((spot) => [spot.label, spot]));
  addSpot({ zone: '' }, 'nobody');
  return { spots, byZone, byLabel };
}

/** The spot at exactly this place; undefined if there is none. */
export function spotAt({ byLabel }: Layout, place: ZonePlace): Spot | undefined {
  const spot = byLabel.get(labelOf(place));
  return spot && spot.place.seat === place.seat && spot.place.slot === place.slot
    ? spot
    : undefined;
}

/** An object in the shape of a view's `zones`, with a value for each spot. */
export function listByZone<Value>(
  { byZone }: Layout,
  valueOf: (spot: Spot) => Value,
): Record<string, Nested<Value>> {
  const map = (spots: Nested<Spot>): Nested<Value> =>
    Array.isArray(spots) ? spots.map(map) : valueOf(spots);
  const lists: Record<string, Nested<Value>> = {};
  for (const [name, spots] of byZone) lists[name] = map(spots);
  return lists;
}

export const sees = (reader: Reader, { seenBy, place }: Spot): boolean =>
  seenBy === 'all' || (seenBy === 'owner' && place.seat === reader);

/** Another seat's hand is unlike other hidden zones: the reader cannot follow the order of its cards. */
export const isOthersHand = (reader: Reader, { seenBy, place }: Spot): boolean =>
  seenBy === 'owner' && place.seat !== reader;
