// Fits zones into a box, with cards as large as it allows. Sizes are in card widths until that width is known.
import { HIDDEN } from '../../index.js';
import type { ZoneLayout } from '../../look/types.js';
import {
  CORNER,
  TALL,
  cardBoxesIn,
  showsBottom,
  type Bearing,
  type Box,
  type PlacedZone,
} from './cards.js';

/** The height of a zone's caption, in pixels. */
const CAPTION = 18;

/** How far a zone that overlays another is shifted, so that the lower one shows. */
const OVERLAY = 0.16;

const SIZES: Record<ZoneLayout['shape'], [width: number, height: number]> = {
  hand: [2.1, TALL],
  stack: [1, TALL],
  row: [2.4, TALL],
  column: [1, 2.6 * TALL],
  trick: [3.1, 2.9],
  cell: [1.54, 1.54],
};

export interface Fitting {
  box: Box;
  largestCard: number;
  hasCaptions: boolean;
  bearingOf: Bearing;
}

function widthOf(zone: ZoneLayout): number {
  const { shape, width = SIZES[shape][0], cards } = zone;
  if (showsBottom(zone)) return Math.max(width, 1.6);
  if (shape !== 'hand') return width;
  const faces = cards.filter(({ code }) => code !== HIDDEN).length;
  return Math.max(width, Math.min(6, 1 + CORNER * (faces + 1)));
}

const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);
const gapIn = (row: ZoneLayout[]): number =>
  ({ cell: 0.06, column: 0.1 })[row[0]?.shape as string] ?? 0.2;

/** A stack that lies over another is also shifted sideways, so that both corners can be read. */
const shiftOf = (upper: ZoneLayout | undefined): number =>
  upper?.overlays && upper.shape === 'stack' ? CORNER : 0;

/** How far the row goes on for a zone: the gaps before it, itself, and what sticks out of one that lies over it. */
function advanceOf(zone: ZoneLayout, index: number, row: ZoneLayout[]): number {
  if (zone.overlays) return 0;
  return (zone.gaps ?? 0) * (1 + gapIn(row)) + widthOf(zone) + shiftOf(row[index + 1]) + gapIn(row);
}

const rowWidth = (row: ZoneLayout[]): number => sum(row.map(advanceOf)) - gapIn(row);
const rowHeight = (row: ZoneLayout[]): number =>
  Math.max(...row.map((zone) => SIZES[zone.shape][1] + (zone.overlays ? OVERLAY : 0)));
const isCaptioned = (
  { shape, place, overlays }: ZoneLayout,
  index: number,
  row: ZoneLayout[],
): boolean =>
  (shape === 'stack' || shape === 'row') &&
  place.slot === undefined &&
  !overlays &&
  !row[index + 1]?.overlays;
const captionIn = (row: ZoneLayout[], { hasCaptions }: Fitting): number =>
  hasCaptions && row.some(isCaptioned) ? CAPTION : 0;

function cardWidthFor(rows: ZoneLayout[][], fitting: Fitting): number {
  const { box, largestCard } = fitting;
  const height = sum(rows.map((row) => rowHeight(row) + gapIn(row))) - gapIn(rows[0] ?? []);
  const captions = sum(rows.map((row) => captionIn(row, fitting)));
  const widest = Math.max(...rows.map(rowWidth));
  return Math.max(8, Math.min(largestCard, box.width / widest, (box.height - captions) / height));
}

/** The row as it is, or broken into several if that makes its cards clearly larger. */
function wrapped(row: ZoneLayout[], fitting: Fitting): ZoneLayout[][] {
  const groups: ZoneLayout[][] = [];
  for (const zone of row) {
    if (zone.overlays && groups.length > 0) groups.at(-1)?.push(zone);
    else groups.push([zone]);
  }
  let best = [row];
  for (let perRow = groups.length - 1; perRow > 0; perRow--) {
    const rows = Array.from({ length: Math.ceil(groups.length / perRow) }, (_, index) =>
      groups.slice(index * perRow, (index + 1) * perRow).flat(),
    );
    const worthIt = rows.length === best.length ? 1 : 1.15;
    if (cardWidthFor(rows, fitting) >= worthIt * cardWidthFor(best, fitting)) best = rows;
  }
  return best;
}

function brokenIntoRows(zones: ZoneLayout[]): ZoneLayout[][] {
  const starts = zones.flatMap(({ startsRow }, index) => (startsRow || index === 0 ? index : []));
  return starts.map((start, number) => zones.slice(start, starts[number + 1]));
}

export function placeZones(given: ZoneLayout[][], fitting: Fitting): PlacedZone[] {
  const shown = given
    .flatMap(brokenIntoRows)
    .map((row) => row.filter((zone) => !zone.optional || zone.cards.length > 0 || zone.click))
    .filter((row) => row.length > 0);
  const hasGaps = shown.flat().some(({ gaps }) => gaps);
  const rows = shown.length === 1 && !hasGaps ? wrapped(shown[0] as ZoneLayout[], fitting) : shown;
  const { box, bearingOf } = fitting;
  const card = cardWidthFor(rows, fitting);
  const advance = (row: ZoneLayout[]): number =>
    (rowHeight(row) + gapIn(row)) * card + captionIn(row, fitting);
  const spare = box.height - sum(rows.map(advance)) + gapIn(rows[0] ?? []) * card;
  // Columns grow downwards, so they get the spare height, and the rows above line up with them.
  const columnRows = rows.filter((row) => row.some(({ shape }) => shape === 'column'));
  const fullWidth = Math.max(...rows.map(rowWidth));

  const placed: PlacedZone[] = [];
  let y = box.y + (columnRows.length > 0 ? 0 : spare / 2);
  for (const row of rows) {
    const growth = columnRows.includes(row) ? spare / columnRows.length : 0;
    const firstSlot = row.findIndex(({ place }) => place.slot !== undefined);
    const slack =
      columnRows.length > 0 && firstSlot > 0 && !hasGaps ? fullWidth - rowWidth(row) : 0;
    let x = box.x + (box.width - (rowWidth(row) + slack) * card) / 2;
    row.forEach((zone, index) => {
      const under = zone.overlays ? placed.at(-1) : undefined;
      const height = SIZES[zone.shape][1] * card + (zone.shape === 'column' ? growth : 0);
      if (index === firstSlot) x += slack * card;
      const area = {
        x: under ? under.x + shiftOf(zone) * card : x + (zone.gaps ?? 0) * (1 + gapIn(row)) * card,
        y:
          y +
          (row[index + 1]?.overlays
            ? 0
            : (rowHeight(row) - SIZES[zone.shape][1]) * card * (under ? 1 : 0.5)),
        width: widthOf(zone) * card,
        height,
      };
      x += advanceOf(zone, index, row) * card;
      const hasCaption = fitting.hasCaptions && isCaptioned(zone, index, row);
      placed.push({
        ...area,
        zone,
        cardWidth: card,
        hasCaption,
        cardBoxes: cardBoxesIn(zone, area, card, bearingOf),
      });
    });
    y += advance(row) + growth;
  }
  return placed;
}
