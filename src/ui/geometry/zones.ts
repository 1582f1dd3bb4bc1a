// Fits the zones of a seat, or of the middle, into the room that there is.
import type { ZoneLayout } from '../../look/types.js';
import { clamp, most, sum, type Box, type Size } from './box.js';
import { cardsIn, type PlacedZone, type Seating } from './cards.js';
import { OVERLAY, shiftOf, type Group, type Spot } from './spots.js';
import { LINE, wrap, type Measure } from './text.js';

/** The size of captions, badges and notes, in ems. The styles have the same. */
export const SMALL_TEXT = 0.88;

/** A row is wrapped only if its cards would otherwise shrink to less than this. */
const WORTH_A_LINE = 0.56;

/** What all parts of one arrangement go by. */
export interface Scale extends Seating {
  /** The size of the text. */
  em: number;
  measure: Measure;
}

interface Line {
  /** Each with the width that it needs, its texts included. */
  spots: [Spot, number][];
  width: number;
  /** Of the cards, and of the texts under them. */
  height: number;
  footHeight: number;
}

/** A group in lines, for one width of card. Its `width` is the least that it needs. */
export interface Fit extends Size {
  group: Group;
  card: number;
  lines: Line[];
  /** The width that it can use. */
  widest: number;
}

const spareOf = ([spot, width]: [Spot, number], card: number): number =>
  Math.max(0, spot.widest * card - width);

function inLines(
  group: Group,
  room: number,
  card: number,
  mayWrap: boolean,
  { em, measure }: Scale,
): Fit {
  const [gap, small] = [group.gap * card, SMALL_TEXT * em];
  const lines: Line[] = [];
  for (const row of group.rows) {
    let line: Line | undefined;
    for (const spot of row) {
      // A badge has half an em of padding on each side.
      const textRoom = Math.max(spot.least * card, Math.min(room, 8 * small)) / small - 1;
      const foot = wrap(spot.foot, textRoom, (text) => measure(text, true), 1.4);
      const width = Math.max(spot.least * card, foot.lines && Math.ceil(foot.width + 1) * small);
      if (!line || (mayWrap && line.width + gap + width > room))
        lines.push(
          (line = { spots: [], width: -gap, height: 0, footHeight: group.hasColumns ? gap : 0 }),
        );
      line.spots.push([spot, width]);
      line.width += gap + width;
      line.height = Math.max(line.height, spot.height * card);
      line.footHeight = Math.max(line.footHeight, foot.lines && (foot.lines * LINE + 0.4) * small);
    }
  }
  const width = most(lines, (line) => line.width);
  const stretched = (line: Line): number =>
    line.width + sum(line.spots, (spot) => spareOf(spot, card));
  return {
    group,
    card,
    lines,
    width,
    widest: group.isRigid ? width : Math.min(room, most(lines, stretched)),
    height: Math.max(0, sum(lines, (line) => line.height + line.footHeight + gap) - gap),
  };
}

/** With the largest cards that fit, up to `largest`. */
export function fitZones(group: Group, room: Size, largest: number, scale: Scale): Fit {
  const shrunk = (mayWrap: boolean): Fit => {
    for (let card = largest; ;) {
      const fit = inLines(group, room.width, card, mayWrap, scale);
      const excess = Math.max(fit.width / room.width, fit.height / room.height);
      if (excess < 1.001 || card < 8 || room.height <= 0) return fit;
      // Smaller cards may need fewer lines, so a group that wraps is tried in small steps.
      card = Math.max(7, card / clamp(excess, 1.01, mayWrap ? 1.07 : 9));
    }
  };
  // Somewhat smaller cards look better than another line.
  const straight = shrunk(false);
  if (group.isRigid || straight.card > WORTH_A_LINE * largest) return straight;
  const wrapped = shrunk(true);
  return straight.card > 1.2 * WORTH_A_LINE * wrapped.card ? straight : wrapped;
}

/** The zones, centred across the box from its top, and the place for a suit's sign. Columns reach to its foot. */
export function placeZones(
  { group, card, lines, width, height }: Fit,
  box: Box,
  scale: Scale,
): { zones: PlacedZone[]; suit?: Box } {
  const gap = group.gap * card;
  const zones: PlacedZone[] = [];
  const hasColumn = ({ spots }: Line): boolean =>
    spots.some(([spot]) => spot.zones[0]?.shape === 'column');
  const growth = (box.height - height) / lines.filter(hasColumn).length;
  let suit: Box | undefined;
  let { y } = box;
  for (const line of lines) {
    const wanted = sum(line.spots, (spot) => spareOf(spot, card));
    const spare = clamp((group.isRigid ? width : box.width) - line.width, 0, wanted);
    const lineHeight = line.height + (hasColumn(line) ? growth : 0);
    // A seat's square stays a square, whatever lies beside its last row.
    const isSquare = group.isRigid && line.spots[0]?.[0].zones[0]?.place.seat !== undefined;
    const left = box.width - (isSquare ? width : line.width + spare);
    // Where there is room, the suit's sign hangs beside the line, so that no card moves for it.
    const hanging = sum(line.spots, ([{ isSuit }, needed]) => (isSuit ? needed + gap : 0));
    let x = box.x + Math.min(left, (left + hanging) / 2);
    for (const entry of line.spots) {
      const [spot, needed] = entry;
      const across = needed + (spare && (spare * spareOf(entry, card)) / wanted);
      const inner = Math.min(across, spot.widest * card);
      const isColumn = spot.zones[0]?.shape === 'column';
      const down = isColumn ? lineHeight : spot.height * card;
      const top = y + (group.hasColumns ? 0 : (lineHeight - down) / 2);
      if (spot.isSuit) suit = { x, y: top, width: across, height: down };
      const shift = most(spot.zones, shiftOf) * card;
      const places = most(spot.zones, ({ cards }) => cards.length);
      spot.zones.forEach((zone: ZoneLayout, layer) => {
        if (zone.optional && zone.cards.length === 0 && !zone.click) return;
        const area = {
          x: x + (across - inner) / 2 + shiftOf(zone) * card,
          y: top + (layer && OVERLAY * card),
          width: inner - shift,
          height: down - (spot.zones[1] ? OVERLAY * card : 0),
        };
        // The cards of rows that lie over each other line up.
        const lined = spot.zones[1] && zone.shape === 'row' ? { places, ...zone } : zone;
        const foot = {
          x: x - area.x,
          y: top + down - area.y,
          width: across,
          height: line.footHeight,
        };
        zones.push({
          ...area,
          ...cardsIn(lined, area, card, scale),
          zone,
          hasCaption: spot.hasCaption,
          foot: spot.foot.length > 0 ? foot : undefined,
        });
      });
      x += across + gap;
    }
    y += lineHeight + line.footHeight + gap;
  }
  return { zones, suit };
}
