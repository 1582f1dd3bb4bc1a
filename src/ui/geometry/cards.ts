// Where the cards of one zone lie.
import { HIDDEN, type Seat } from '../../index.js';
import type { ZoneLayout } from '../../look/types.js';

/** A card's height, in card widths. */
export const TALL = 1.4;

/** How much of a covered card must show for its corner to be read, in card widths. */
export const CORNER = 0.34;

/** A few backs stand for any number in another seat's hand. */
const MOST_BACKS = 7;

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** One card, measured from its zone's corner. Its box is the part that no later card covers. */
export interface Spot extends Box {
  /** Its place in the zone's cards. */
  index: number;
  degrees?: number;
}

export interface PlacedZone extends Box {
  zone: ZoneLayout;
  cardWidth: number;
  spots: Spot[];
  hasCaption?: boolean;
}

/** A seat's direction from the middle, in radians clockwise from the bottom. */
export type Bearing = (seat: Seat) => number;

const indexesOf = ({ cards }: ZoneLayout): number[] => [...cards.keys()];

/** Side by side and centred, overlapping if they must. */
function inRow(indexes: number[], width: number, card: number, widestStep: number): Spot[] {
  const step = Math.min(widestStep * card, (width - card) / (indexes.length - 1 || 1));
  const left = (width - card - step * (indexes.length - 1)) / 2;
  return indexes.map((index, place) => ({
    index,
    x: left + step * place,
    y: 0,
    width: place === indexes.length - 1 ? card : Math.min(card, step),
    height: TALL * card,
  }));
}

function inColumn(zone: ZoneLayout, height: number, card: number): Spot[] {
  const steps = zone.cards.map(({ code }) => (code === HIDDEN ? 0.13 : 0.6) * card);
  const length = steps.slice(0, -1).reduce((sum, step) => sum + step, 0);
  const squeeze = Math.min(1, (height - TALL * card) / (length || 1));
  let y = 0;
  return steps.map((step, index) => {
    const showing = index === steps.length - 1 ? TALL * card : step * squeeze;
    const spot = { index, x: 0, y, width: card, height: showing };
    y += showing;
    return spot;
  });
}

function inFan(zone: ZoneLayout, width: number, card: number): Spot[] {
  const isBack = (index: number): boolean => zone.cards[index]?.code === HIDDEN;
  const faces = indexesOf(zone).filter((index) => !isBack(index));
  const backs = indexesOf(zone).filter(isBack);
  if (faces.length > 0) return inRow([...backs.slice(0, 2), ...faces], width, card, 0.6);
  return inRow(backs.slice(0, MOST_BACKS), width, card, 0.15).map((spot, place, all) => ({
    ...spot,
    degrees: 2.4 * (place - (all.length - 1) / 2),
  }));
}

export function spotsIn(zone: ZoneLayout, box: Box, card: number, bearingOf: Bearing): Spot[] {
  const { width, height } = box;
  const indexes = indexesOf(zone);
  const readable = indexes.slice(-Math.floor((width / card - 1) / CORNER + 1.01));
  const centred = (index: number, right: number, down: number): Spot => ({
    index,
    x: (width - card) / 2 + right * card,
    y: (height - TALL * card) / 2 + down * card,
    width: card,
    height: TALL * card,
  });
  switch (zone.shape) {
    case 'hand':
      return inFan(zone, width, card);
    case 'stack':
      return inRow(readable, width, card, CORNER);
    case 'row':
      // A card that can be clicked must be there, however little of it shows.
      return inRow(zone.cards.some(({ click }) => click) ? indexes : readable, width, card, 1.06);
    case 'column':
      return inColumn(zone, height, card);
    case 'cell':
      return indexes.map((index) => centred(index, CORNER * (index - (indexes.length - 1) / 2), 0));
    case 'trick':
      return zone.cards.map(({ by }, index) => {
        const bearing = bearingOf(by ?? index);
        return centred(index, -1.04 * Math.sin(bearing), 0.73 * Math.cos(bearing));
      });
  }
}

/** The player's own hand shows every card. It takes more rows of smaller cards until each corner can be read. */
export function placeOwnHand(zone: ZoneLayout, box: Box): PlacedZone {
  const indexes = indexesOf(zone);
  const ROW_STEP = 0.72;
  for (let rows = 1; ; rows++) {
    const card = Math.min(box.width, box.height / (TALL + ROW_STEP * (rows - 1)));
    const perRow = Math.ceil(indexes.length / rows);
    if (card * (1 + 0.3 * (perRow - 1)) > box.width && perRow > 1) continue;
    const spots = Array.from({ length: rows }, (_, row) =>
      inRow(indexes.slice(row * perRow, (row + 1) * perRow), box.width, card, 1.05).map((spot) => ({
        ...spot,
        y: row * ROW_STEP * card,
        height: (row === rows - 1 ? TALL : ROW_STEP) * card,
      })),
    );
    return { ...box, zone, cardWidth: card, spots: spots.flat() };
  }
}
