import type { Place } from '../index.js';
import type { Layout, ZoneLayout } from './types.js';

/** Names a place, such as `hand-0`. A cell is one place, whichever zone an event says that it is. */
export const keyOf = ({ zone, seat, slot, cell }: Place): string =>
  cell ?? [zone, seat, slot].filter((part) => part !== undefined).join('-');

export const zonesOf = ({ seats, middle }: Layout): ZoneLayout[] => [
  ...middle.flat(),
  ...seats.flatMap(({ zones }) => zones),
];

export const mapZones = (layout: Layout, change: (zone: ZoneLayout) => ZoneLayout): Layout => ({
  ...layout,
  seats: layout.seats.map((seat) => ({ ...seat, zones: seat.zones.map(change) })),
  middle: layout.middle.map((row) => row.map(change)),
});
