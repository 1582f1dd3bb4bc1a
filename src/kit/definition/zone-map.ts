// The zones of one game at one size of table. A declaration such as `hand: perSeat('owner')` becomes a
// zone for each seat.
import type { Reader } from '../../index.js';
import type { SeenBy, ZoneDeclaration, ZoneDeclarations } from '../types/declarations.js';
import type { ZonePlace } from '../types/table.js';

/** What is fixed about one zone. */
export interface ZoneInfo {
  /** Its place in `ZoneMap.infos`. */
  id: number;
  place: ZonePlace;
  /** As rules write it, such as `hand(2)`. */
  label: string;
  seenBy: SeenBy;
}

/** One thing, a list of them by seat or by slot, or a list by seat of lists by slot. */
export type Nested<Item> = Item | Nested<Item>[];

export interface ZoneMap {
  /** No rule can reach the last one. It holds, unseen, the cards that a position leaves out of the game. */
  infos: ZoneInfo[];
  byZone: [name: string, infos: Nested<ZoneInfo>][];
  byLabel: Map<string, ZoneInfo>;
  /** By the zone's own `place` object, which listed moves share. */
  byPlace: Map<ZonePlace, ZoneInfo>;
}

export function labelOf({ zone, seat, slot }: ZonePlace): string {
  const numbers = [seat, slot].filter((number) => number !== undefined);
  return numbers.length > 0 ? `${zone}(${numbers.join(', ')})` : zone;
}

export function mapZones(zones: ZoneDeclarations, players: number): ZoneMap {
  const infos: ZoneInfo[] = [];
  const addZone = (place: ZonePlace, seenBy: SeenBy): ZoneInfo => {
    const info = { id: infos.length, place: Object.freeze(place), label: labelOf(place), seenBy };
    infos.push(info);
    return info;
  };
  const times = <Item>(length: number, make: (index: number) => Item): Item[] =>
    Array.from({ length }, (_, index) => make(index));

  const byZone = Object.entries(zones).map(
    ([zone, { kind, count, seenBy }]): ZoneMap['byZone'][number] => {
      switch (kind) {
        case 'shared':
          return [zone, addZone({ zone }, seenBy)];
        case 'perSeat':
          return [zone, times(players, (seat) => addZone({ zone, seat }, seenBy))];
        case 'several':
          return [zone, times(count, (slot) => addZone({ zone, slot }, seenBy))];
        case 'severalPerSeat':
          return [
            zone,
            times(players, (seat) => times(count, (slot) => addZone({ zone, seat, slot }, seenBy))),
          ];
      }
    },
  );
  const byLabel = new Map(infos.map((info) => [info.label, info]));
  const byPlace = new Map(infos.map((info) => [info.place, info]));
  addZone({ zone: '' }, 'nobody');
  return { infos, byZone, byLabel, byPlace };
}

/** The zone at exactly this place; undefined if there is none. */
export function zoneInfoAt({ byLabel, byPlace }: ZoneMap, place: ZonePlace): ZoneInfo | undefined {
  const info = byPlace.get(place) ?? byLabel.get(labelOf(place));
  return info && info.place.seat === place.seat && info.place.slot === place.slot
    ? info
    : undefined;
}

/** An object in the shape of a view's `zones`, with a value for each zone. */
export function listByZone<Value>(
  { byZone }: ZoneMap,
  valueOf: (info: ZoneInfo) => Value,
): Record<string, Nested<Value>> {
  const map = (infos: Nested<ZoneInfo>): Nested<Value> =>
    Array.isArray(infos) ? infos.map(map) : valueOf(infos);
  const lists: Record<string, Nested<Value>> = {};
  for (const [name, infos] of byZone) lists[name] = map(infos);
  return lists;
}

export const sees = (reader: Reader, { seenBy, place }: ZoneInfo): boolean =>
  seenBy === 'all' || (seenBy === 'owner' && place.seat === reader);

/** Another seat's hand is unlike other hidden zones: the reader cannot follow the order of its cards. */
export const isOthersHand = (reader: Reader, { seenBy, place }: ZoneInfo): boolean =>
  seenBy === 'owner' && place.seat !== reader;

/** What an object in the shape of a view's `zones` has for a place. */
export function listAt<Item>(zones: object, { zone, seat, slot }: ZonePlace): Item[] {
  const indexes = [seat, slot].filter((index) => index !== undefined);
  const list = indexes.reduce<unknown>(
    (lists, index) => (lists as unknown[] | undefined)?.[index],
    (zones as Record<string, unknown>)[zone],
  );
  if (!Array.isArray(list)) throw new TypeError(`the view has no zone named ${zone}`);
  return list as Item[];
}

export const belongsToSeats = ({ kind }: ZoneDeclaration): boolean =>
  kind === 'perSeat' || kind === 'severalPerSeat';

export const hasSlots = ({ kind }: ZoneDeclaration): boolean =>
  kind === 'several' || kind === 'severalPerSeat';
