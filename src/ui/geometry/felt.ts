// Shares the felt out: the player's seat at the bottom, the others clockwise round it, and the common cards between.
// The boxes depend on the size of the felt and on which zones a game has, not on their cards, so nothing jumps.
import type { Seat } from '../../index.js';
import type { Layout, SeatLayout, ZoneLayout } from '../../look/types.js';
import { TALL, placeOwnHand, type Bearing, type Box, type PlacedZone } from './cards.js';
import { placeZones } from './zones.js';

const MARGIN = 6;
/** The height of a seat's name, and of each line of notes under it. */
const [NAME, NOTE_LINE] = [22, 15];
/** The room above a hand for a selected card to rise. */
const LIFT = 14;
const SIGNS = 26;

/** A seat with all that its plate says. */
export type NamedSeat = SeatLayout & { name: string; notes: string[] };

export type NamedLayout = Omit<Layout, 'seats'> & { seats: NamedSeat[] };

export interface PlacedSeat {
  seat: Seat;
  box: Box;
  /** For its name and notes. */
  plate: Box;
  zones: PlacedZone[];
}

export interface Felt {
  /** Clockwise, with the bottom seat last. */
  seats: PlacedSeat[];
  middle: Box;
  middleZones: PlacedZone[];
  signs: Box;
  cardWidth: number;
}

/** What all parts of one arrangement go by. */
interface Scale {
  card: number;
  bearingOf: Bearing;
}

const inset = ({ x, y, width, height }: Box, by: number): Box => ({
  x: x + by,
  y: y + by,
  width: width - 2 * by,
  height: height - 2 * by,
});

const splitTop = (box: Box, height: number): [top: Box, rest: Box] => [
  { ...box, height },
  { ...box, y: box.y + height, height: box.height - height },
];

const splitLeft = (box: Box, width: number): [left: Box, rest: Box] => [
  { ...box, width },
  { ...box, x: box.x + width, width: box.width - width },
];

/** Equal boxes side by side, each centred in its share and no wider than `most`. */
const across = (box: Box, count: number, most: number): Box[] =>
  Array.from({ length: count }, (_, index) => {
    const width = Math.min(box.width / count, most);
    return { ...box, x: box.x + ((index + 0.5) * box.width) / count - width / 2, width };
  });

const down = (box: Box, count: number, most: number): Box[] =>
  Array.from({ length: count }, (_, index) => {
    const height = Math.min(box.height / count, most);
    return { ...box, y: box.y + ((index + 0.5) * box.height) / count - height / 2, height };
  });

/** How many lines the notes take under the name, going by a wide font. */
function linesOfNotes({ name, notes }: NamedSeat, width: number): number {
  let [lines, used] = [0, Math.max(52, 9.5 * name.length)];
  for (const note of notes) {
    const needed = 6.8 * note.length + 8;
    if (used + needed > width - 12) [lines, used] = [lines + 1, -8];
    used += needed;
  }
  return Math.min(lines, 3);
}

/** A seat with its name on top, and all its zones under that. */
function placeSeat(seat: Seat, layout: NamedSeat, outer: Box, scale: Scale): PlacedSeat {
  const box = inset(outer, 2);
  const [plate, rest] = splitTop(box, NAME + NOTE_LINE * linesOfNotes(layout, box.width));
  const fitting = { box: inset(rest, 4), largestCard: scale.card, bearingOf: scale.bearingOf };
  const hasCaptions = rest.height > 2.6 * TALL * scale.card && rest.width > 130;
  return { seat, box, plate, zones: placeZones([layout.zones], { ...fitting, hasCaptions }) };
}

/** The bottom seat, along the foot of `felt`. */
function placeOwnSeat(
  seat: Seat,
  layout: NamedSeat,
  felt: Box,
  scale: Scale,
  isCrowded: boolean,
): PlacedSeat {
  const { card, bearingOf } = scale;
  const foot = (height: number, widest: number): Box =>
    across(splitTop(felt, felt.height - height)[1], 1, widest)[0] as Box;
  const hand = layout.zones.find(({ shape }) => shape === 'hand');
  const others = layout.zones.filter((zone) => zone !== hand);
  if (!hand) {
    const cardsHeight = others.length > 0 ? TALL * card + 12 : 0;
    return placeSeat(seat, layout, foot(NAME + 4 + cardsHeight, Math.max(350, 7 * card)), scale);
  }

  const handHeight = LIFT + TALL * card + MARGIN;
  const hasTableCards = others.some((zone) => !zone.optional);
  const otherCard = card * (hasTableCards ? 0.72 : 0.42);
  // Where height is scarce, the name and the other zones go beside the hand, and otherwise over it.
  const isBeside =
    felt.width > 1.2 * felt.height && (felt.height < 460 || !hasTableCards || isCrowded);
  const othersHeight = others.length > 0 ? 1.6 * otherCard + 6 : 0;
  const width = Math.min(felt.width, 11 * card);
  const plateWidth =
    others.length > 0 ? Math.max(104, (hasTableCards ? 0.28 : 0.55) * width) : width;
  const plateHeight = NAME + NOTE_LINE * linesOfNotes(layout, plateWidth);
  const box = foot(handHeight + (isBeside ? 0 : Math.max(plateHeight, othersHeight)), width);
  const [rest, handBox] = isBeside
    ? splitLeft(box, Math.max(104, (hasTableCards ? 3.3 : 2.6) * otherCard))
    : splitTop(box, box.height - handHeight);
  const [plate, othersBox] = isBeside
    ? splitTop(rest, NAME + NOTE_LINE * Math.max(1, linesOfNotes(layout, rest.width)))
    : splitLeft(rest, plateWidth);
  // What has the room is centred.
  if (!isBeside && hasTableCards && box.width > 600) othersBox.width -= plate.width;
  if (isBeside && (1.05 * hand.cards.length + 0.2) * card < handBox.width - rest.width)
    handBox.width -= rest.width;

  const handArea = splitTop(inset(handBox, MARGIN), LIFT - MARGIN)[1];
  const fitting = {
    box: inset(othersBox, 3),
    largestCard: otherCard,
    hasCaptions: false,
    bearingOf,
  };
  return {
    seat,
    box,
    plate,
    zones: [...placeZones([others], fitting), placeOwnHand(hand, handArea)],
  };
}

/** Boxes for the other seats, clockwise from the bottom left, and the room that they leave. They spread into a bare middle. */
function ring(
  box: Box,
  count: number,
  card: number,
  zones: readonly ZoneLayout[],
  isMiddleBare: boolean,
): [seats: Box[], middle: Box] {
  if (count === 0) return [[], box];
  const hasCards = zones.length > 0;
  const perSide = count < 3 ? 0 : Math.max(1, Math.ceil((count - 3) / 2));
  const [topShare, sideShare, noteLines] = isMiddleBare
    ? [1.1 / (perSide + 1.1), 0.46, 2]
    : [0.34, 0.265, 1];
  const topHeight = hasCards
    ? Math.min(topShare * box.height, NAME + noteLines * NOTE_LINE + 1.6 * card + 12)
    : NAME + NOTE_LINE;
  const [top, below] = splitTop(box, topHeight);
  const sideWidth = perSide === 0 ? 0 : Math.min(sideShare * box.width, Math.max(4.4 * card, 170));
  const [left, rest] = splitLeft(below, sideWidth);
  const [middle, right] = splitLeft(rest, rest.width - sideWidth);
  const isOneRow =
    (isMiddleBare || sideWidth > 3.6 * card) && zones.filter((zone) => !zone.optional).length < 2;
  const sideHeight = hasCards ? NAME + 2 * NOTE_LINE + (isOneRow ? 1.5 : 3.2) * card : topHeight;
  const seats = [
    ...down(left, perSide, sideHeight).reverse(),
    ...across(top, count - 2 * perSide, Math.max(count < 2 ? 350 : 200, 6.4 * card)),
    ...down(right, perSide, sideHeight),
  ];
  return [seats, middle];
}

export function arrange(layout: NamedLayout, width: number, height: number, bottom: Seat): Felt {
  const players = layout.seats.length;
  const whole = inset({ x: 0, y: 0, width, height }, MARGIN);
  const bearingOf: Bearing = (seat) => (2 * Math.PI * (seat - bottom)) / players;
  const isBoard = layout.middle.length > 2;
  const card = Math.max(24, Math.min(width / 5.2, height / 6.2, 128));
  const isMiddleBare = layout.middle.flat().length === 0 && !layout.facts;
  const otherScale = {
    card: card * (isBoard ? 0.55 : isMiddleBare ? 0.8 : players > 2 ? 0.58 : 0.66),
    bearingOf,
  };
  const clockwise = Array.from({ length: players }, (_, step) => (bottom + step + 1) % players);
  const layoutOf = (seat: Seat): NamedSeat => layout.seats[seat] as NamedSeat;

  let seats: PlacedSeat[] = [];
  let middle: Box;
  let signs = { ...whole, height: 0 };
  const reserveSigns = (box: Box): Box => {
    if (!layout.signs && !layout.suit) return box;
    const [above, strip] = splitTop(box, box.height - SIGNS);
    signs = strip;
    return above;
  };

  if (isBoard && players === 2 && width > 1.15 * height) {
    // On a wide felt a board takes the whole height, and the two seats sit beside it.
    const sideWidth = Math.max(0.18 * width, (whole.width - whole.height) / 2);
    const [left, rest] = splitLeft(reserveSigns(whole), sideWidth);
    const [board, right] = splitLeft(rest, rest.width - sideWidth);
    const scale = { card: 0.8 * card, bearingOf };
    seats = [left, right].map((side, index) => {
      const seat = clockwise[index] as Seat;
      return placeSeat(seat, layoutOf(seat), down(side, 1, 5.2 * card)[0] as Box, scale);
    });
    middle = board;
  } else if (players > 1 || layoutOf(bottom).zones.length > 0) {
    const ownScale = { card: isBoard ? 0.66 * card : card, bearingOf };
    const own = placeOwnSeat(bottom, layoutOf(bottom), whole, ownScale, players > 5);
    const above = reserveSigns(splitTop(whole, own.box.y - whole.y)[0]);

    const [boxes, inside] = ring(
      above,
      players - 1,
      isBoard ? 0.7 * otherScale.card : otherScale.card,
      layoutOf(clockwise[0] as Seat).zones,
      isMiddleBare,
    );
    seats = boxes.map((box, index) => {
      const seat = clockwise[index] as Seat;
      return placeSeat(seat, layoutOf(seat), box, otherScale);
    });
    seats.push(own);
    middle = inside;
  } else {
    middle = reserveSigns(whole);
  }

  middle = inset(middle, 4);
  const largestCard = isBoard || players === 1 ? 1.1 * card : 0.95 * card;
  const fitting = { box: middle, largestCard, hasCaptions: true, bearingOf };
  return { seats, middle, signs, middleZones: placeZones(layout.middle, fitting), cardWidth: card };
}

export const placedZonesOf = ({ seats, middleZones }: Felt): PlacedZone[] => [
  ...middleZones,
  ...seats.flatMap(({ zones }) => zones),
];
