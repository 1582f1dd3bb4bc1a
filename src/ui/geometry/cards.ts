// Where the cards of one zone lie.
import { HIDDEN, type Seat } from '../../index.js';
import type { ZoneLayout } from '../../look/types.js';

/** A card's height, in card widths. */
export const TALL = 1.4;

/** How much of a covered card must show for its corner to be read, in card widths. */
export const CORNER = 0.34;

/** In card widths. */
const GROUP_GAP = 0.4;
/** A few backs stand for any number in another seat's hand. */
const MOST_BACKS = 7;

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** One card, measured from its zone's corner. Its box is the part that no later card covers. */
export interface CardBox extends Box {
  /** Its place in the zone's cards. */
  index: number;
  degrees?: number;
}

export interface PlacedZone extends Box {
  zone: ZoneLayout;
  cardWidth: number;
  cardBoxes: CardBox[];
  hasCaption?: boolean;
}

/** A seat's direction from the middle, in radians clockwise from the bottom. */
export type Bearing = (seat: Seat) => number;

const indexesOf = ({ cards }: ZoneLayout): number[] => [...cards.keys()];

/** Side by side and centred, overlapping if they must. Groups lie apart. */
function inRow(
  { cards }: ZoneLayout,
  indexes: number[],
  width: number,
  card: number,
  widestStep: number,
): CardBox[] {
  const startsGroup = indexes.map(
    (index, place) => place > 0 && cards[index]?.startsGroup === true,
  );
  const gaps = startsGroup.filter(Boolean).length;
  const gap = gaps > 0 ? Math.min(GROUP_GAP * card, (0.25 * (width - card)) / gaps) : 0;
  const room = width - card - gap * gaps;
  const step = Math.min(widestStep * card, room / (indexes.length - 1 || 1));
  let x = (room - step * (indexes.length - 1)) / 2 - step;
  return indexes.map((index, place) => {
    x += step + (startsGroup[place] ? gap : 0);
    const showing = place === indexes.length - 1 ? card : step + (startsGroup[place + 1] ? gap : 0);
    return { index, x, y: 0, width: Math.min(card, showing), height: TALL * card };
  });
}

/** Whether a face-up card lies under a face-down stack, as trumps do, and so sticks out. */
export const showsBottom = ({ shape, cards }: ZoneLayout): boolean =>
  shape === 'stack' && cards.at(-1)?.code === HIDDEN && cards[0]?.code !== HIDDEN;

function inColumn(zone: ZoneLayout, height: number, card: number): CardBox[] {
  const steps = zone.cards.map(({ code }) => (code === HIDDEN ? 0.13 : 0.6) * card);
  const length = steps.slice(0, -1).reduce((sum, step) => sum + step, 0);
  const squeeze = Math.min(1, (height - TALL * card) / (length || 1));
  let y = 0;
  return steps.map((step, index) => {
    const showing = index === steps.length - 1 ? TALL * card : step * squeeze;
    const cardBox = { index, x: 0, y, width: card, height: showing };
    y += showing;
    return cardBox;
  });
}

function inFan(zone: ZoneLayout, width: number, card: number): CardBox[] {
  const isBack = (index: number): boolean => zone.cards[index]?.code === HIDDEN;
  const faces = indexesOf(zone).filter((index) => !isBack(index));
  const backs = indexesOf(zone).filter(isBack);
  if (faces.length > 0) return inRow(zone, [...backs.slice(0, 2), ...faces], width, card, 0.6);
  return inRow(zone, backs.slice(0, MOST_BACKS), width, card, 0.15).map((cardBox, place, all) => ({
    ...cardBox,
    degrees: 2.4 * (place - (all.length - 1) / 2),
  }));
}

export function cardBoxesIn(
  zone: ZoneLayout,
  box: Box,
  card: number,
  bearingOf: Bearing,
): CardBox[] {
  const { width, height } = box;
  const indexes = indexesOf(zone);
  const readable = indexes.slice(-Math.floor((width / card - 1) / CORNER + 1.01));
  const centred = (index: number, right: number, down: number): CardBox => ({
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
      if (showsBottom(zone)) return inRow(zone, [0, indexes.length - 1], width, card, 0.6);
      return inRow(zone, readable, width, card, CORNER);
    case 'row':
      // A card that can be clicked must be there, however little of it shows.
      return inRow(
        zone,
        zone.cards.some(({ click }) => click) ? indexes : readable,
        width,
        card,
        1.06,
      );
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
    const cardBoxes = Array.from({ length: rows }, (_, row) =>
      inRow(zone, indexes.slice(row * perRow, (row + 1) * perRow), box.width, card, 1.05).map(
        (cardBox) => ({
          ...cardBox,
          y: row * ROW_STEP * card,
          height: (row === rows - 1 ? TALL : ROW_STEP) * card,
        }),
      ),
    );
    return { ...box, zone, cardWidth: card, cardBoxes: cardBoxes.flat() };
  }
}
