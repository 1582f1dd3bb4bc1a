// How much room zones ask for, before any size is known. Lengths are in card widths.
import { keyOf } from '../../look/places.js';
import type { ZoneLayout } from '../../look/types.js';
import { most, sum, type Hold } from './box.js';
import {
  APART,
  CORNER,
  TALL,
  isBack,
  isPartlyKnown,
  lengthOf,
  reachOfTrick,
  showsBottom,
  stripOf,
} from './cards.js';

/** How far down a zone that lies over another is shifted, so that the lower one shows. */
export const OVERLAY = 0.16;

/** No row asks for more than this. One that is longer takes two lines of smaller cards. */
const LONGEST = 5.6;

/** A place in a row: a zone with those that lie over it, or else a gap or the sign of a suit. */
export interface Spot {
  zones: ZoneLayout[];
  /** It needs the first width, and can use the second. */
  least: number;
  widest: number;
  height: number;
  /** The texts under it. */
  foot: string[];
  hasCaption?: boolean;
  isSuit?: boolean;
}

/** The zones of one seat, or of the middle. */
export interface Group {
  rows: Spot[][];
  /** Between two spots. */
  gap: number;
  /** Rows that make a board, a square or a patience are never wrapped. */
  isRigid: boolean;
  hasColumns: boolean;
}

/** A stack that lies over another is also shifted sideways, so that both corners can be read. */
export const shiftOf = ({ overlays, shape }: ZoneLayout): number =>
  overlays && shape === 'stack' ? CORNER + 0.04 : 0;

function needsOf(
  zone: ZoneLayout,
  players: number,
): [least: number, widest: number, height: number] {
  const { shape, cards, place, places = 0, width = shape === 'row' ? 2.4 : 1 } = zone;
  const fixed = (across: number, height = TALL): [number, number, number] => [
    across,
    across,
    height,
  ];
  if (shape === 'cell') return fixed(1.54, 1.54);
  if (shape === 'stack') return fixed(Math.max(width, showsBottom(zone) ? 1.6 : 1) + shiftOf(zone));
  if (shape === 'column')
    return fixed(1, TALL + Math.max(3, Math.ceil(sum(cards.slice(0, -1), stripOf))));
  if (shape === 'trick') {
    const [across, down] = reachOfTrick(players);
    return fixed(1 + 2 * across, TALL + 2 * down);
  }
  const length = Math.min(LONGEST, lengthOf(cards));
  if (shape === 'hand') {
    if (cards.every(isBack)) return [1.7, 2.6, TALL];
    // Of a hand that is partly known, a few faces will do.
    const least = isPartlyKnown(zone) ? 2 : length;
    return [least, Math.max(least, 1.3 * length), TALL];
  }
  if (place.slot !== undefined && !places) return [length, 1.3 * length, TALL];
  const count = Math.max(places, place.seat === undefined ? Math.min(9, cards.length) : 0);
  const widest = Math.max(width, 1.3 * length, APART * count);
  return [Math.max(length, 1 + (widest - 1) * (places ? 0.6 : 0.42)), widest, TALL];
}

/** A spot with no cards. */
export const blank = (least: number, widest = least): Spot => ({
  zones: [],
  least,
  widest,
  height: 0,
  foot: [],
});

/** Whether a badge goes under its zone. On a cell, and on an empty place, it covers nothing. */
const hasBadgeBelow = ({ badge, shape, cards }: ZoneLayout): boolean =>
  Boolean(badge) && shape !== 'cell' && cards.length > 0;

/** The middle passes a `hold`, so that its zones keep the room that they once needed. */
export function groupOf(
  given: ZoneLayout[][],
  players: number,
  isOver: boolean,
  hold?: Hold,
): Group {
  const all = given.flat();
  const hasColumns = all.some(({ shape }) => shape === 'column');
  const isBoard = all.some(({ shape }) => shape === 'cell');
  const isGrid = given.some((row, index) => index > 0 && row[0]?.place.slot);
  const isNamed = ({ shape, place, overlays, optional }: ZoneLayout): boolean =>
    (shape === 'stack' || shape === 'row') &&
    place.slot === undefined &&
    !(overlays ?? all[all.findIndex((zone) => zone.place === place) + 1]?.overlays) &&
    (hold !== undefined || !optional);
  // A patience needs its height for the columns, and a seat's only zone needs no name.
  const hasCaptions = !hasColumns && (hold !== undefined || all.filter(isNamed).length > 1);
  // While play goes on, the first of some slots keeps its place, and so does a card beside a square.
  const isShown = ({ optional, cards, click, place }: ZoneLayout): boolean =>
    !optional ||
    cards.length > 0 ||
    click !== undefined ||
    (!isOver && (hold ? place.slot === 0 : isGrid));

  function spotOf(zones: ZoneLayout[]): Spot {
    const lowest = zones[0] as ZoneLayout;
    const needs = zones.map((zone) => needsOf(zone, players));
    const [least, widest, height] = [0, 1, 2].map((part) => {
      const need = most(needs, (one) => one[part] as number);
      return hold?.(`${part} ${keyOf(lowest.place)}`, need) ?? need;
    }) as [number, number, number];
    const hasCaption = hasCaptions && isNamed(lowest);
    const badges = zones.filter(hasBadgeBelow).map(({ badge }) => badge as string);
    // A caption has room for a count, whether it shows one or not.
    const caption =
      badges.length > 0 || lowest.shape === 'row' ? lowest.label : `${lowest.label} 00`;
    const foot = [...(hasCaption ? [caption] : []), ...badges];
    return { zones, least, widest, height: height + (zones[1] ? OVERLAY : 0), foot, hasCaption };
  }

  const rows = given.map((row) => {
    const spots: Spot[] = [];
    const firstSlot = row.find(({ place }) => place.slot !== undefined);
    row.forEach((zone, index) => {
      if (zone.overlays) return;
      const end = row.findIndex((other, at) => at > index && !other.overlays);
      const zones = row.slice(index, end < 0 ? undefined : end);
      if (!zones.some(isShown)) return;
      const gap = (zone.gaps ?? 0) * 1.09 - 0.09;
      if (gap > 0) spots.push(blank(isGrid || isBoard ? gap : 0, gap));
      // The homes of a patience line up with its last columns.
      else if (hasColumns && index > 0 && zone === firstSlot) spots.push(blank(0, 99));
      spots.push(spotOf(zones));
    });
    return spots;
  });
  return {
    rows: rows.filter((row) => row.length > 0),
    gap: isBoard ? 0.06 : hasColumns || isGrid ? 0.09 : 0.22,
    isRigid: hasColumns || isBoard || isGrid,
    hasColumns,
  };
}
