// Shares the felt out by one plan: the player's seat at the bottom, the others clockwise round it, and the common cards between.
import type { Layout, ZoneLayout } from '../../look/types.js';
import { clamp, sum, type Box, type Hold, type Size } from './box.js';
import { APART, TALL, inRows, lengthOf, type PlacedZone, type Seating } from './cards.js';
import {
  sizeSeats,
  type NamedSeat,
  type PlacedSeat,
  type SeatNeeds,
  type SeatSize,
} from './seats.js';
import type { Group } from './spots.js';
import { LINE, wrap, type Measure } from './text.js';
import { SMALL_TEXT, fitZones, placeZones, type Scale } from './zones.js';

/** Text shrinks with the cards, but under this size only if nothing else helps. */
const SMALLEST_TEXT = 8.6;

/** The least that should show of a card in the hand, for a finger to hit it. */
const FINGER = 17;

/** A layout with all that its plates say. */
export type NamedLayout = Omit<Layout, 'seats'> & { seats: NamedSeat[] };

/** Where everything lies. */
export interface Felt extends Size {
  /** Clockwise, with the bottom seat last. */
  seats: PlacedSeat[];
  middle: Box;
  middleZones: PlacedZone[];
  signs: Box;
  /** For the sign of the suit that counts. */
  suit?: Box;
  cardWidth: number;
  /** The size of the text. */
  em: number;
  measure: Measure;
}

/** What has to go on the felt. */
export interface Needs extends Size, Seating {
  /** Clockwise from the bottom. */
  others: SeatNeeds[];
  /** Its group lacks the hand. A patience has no seat. */
  own?: SeatNeeds;
  hand?: ZoneLayout;
  /** The most cards that the hand has had. */
  handSize: number;
  /** Whether the others have cards to be read, and not only backs and piles. */
  othersShowCards: boolean;
  middle: Group;
  /** Undefined for a game that never has any. */
  signs?: string[];
  measure: Measure;
}

/** One way to share the felt out. */
export interface Plan {
  /** How many seats sit on each side, and how much of the width a side may take. */
  perSide: number;
  sideShare: number;
  /** How many rows the other seats make at the top. */
  topRows: number;
  /** Whether the cards of those at the top lie beside their plates. */
  isTopFlat: boolean;
  /** The player's plate is over their cards or beside them; or their whole seat is on the right, across from the only other. */
  own: 'over' | 'beside' | 'right';
}

/** A plan that has been tried at one size of card. */
export interface Attempt {
  /** About the width of its cards, and never more than the width that was tried. 0 if it does not fit. */
  score: number;
  place(): Felt;
}

/** The bottom seat: its plate and its cards on the table, and then its hand. */
function sizeOwnSeat(
  { own, hand, handSize }: Needs,
  room: number,
  isBeside: boolean,
  [card, tableCard]: [number, number],
  scale: Scale,
  hold: Hold,
): SeatSize {
  const seats = own ? [own] : [];
  if (!hand) {
    const size = sizeSeats(seats, room, isBeside, Math.min(card, 1.25 * tableCard), scale, hold);
    return { ...size, place: (needs, x, y) => size.place(needs, x + (room - size.width) / 2, y) };
  }
  const wanted = card * Math.min(APART * handSize, Math.max(8, 0.45 * handSize));
  const restRoom = isBeside ? Math.max(0.26 * room, room - wanted - 2 * scale.em) : room;
  const rest = sizeSeats(
    seats,
    restRoom,
    !isBeside || restRoom > 22 * scale.em,
    tableCard,
    scale,
    hold,
  );
  // The room over the hand lets a picked card rise.
  const lift = 0.16 * card;
  const taken = isBeside ? rest.width + scale.em : 0;
  const width = Math.min(wanted, room - taken);
  const readable = width / lengthOf(hand.cards) / card;
  // A long hand takes two rows, and gets more height for them.
  const isLong = readable < 0.8;
  const size = { width, height: card * hold('hand', isLong ? 1.7 : TALL) };
  const ofHand = isLong
    ? Math.min(0.8, 1.7 * readable)
    : Math.min(1, readable, width / hand.cards.length / FINGER);
  const height = isBeside
    ? Math.max(rest.height, lift + size.height)
    : rest.height + lift + size.height;
  return {
    ...rest,
    height,
    quality: Math.sqrt((rest.quality * size.width) / Math.min(wanted, room)) * ofHand ** 2,
    place(needs, x, y) {
      const area = {
        ...size,
        x: x + Math.max(taken, (room - size.width) / 2),
        y: y + height - size.height,
      };
      const placed = isBeside
        ? rest.place(
            needs,
            area.x - taken,
            y + height - Math.max(rest.height, (size.height + rest.height) / 2),
          )
        : rest.place(needs, x + (room - rest.width) / 2, y);
      placed.zones.push({ ...area, ...inRows(hand, area, card), zone: hand });
      return { ...placed, box: { x, y, width: room, height } };
    },
  };
}

/** `card` is the width of the player's own cards, which all other sizes follow. */
export function attempt(needs: Needs, plan: Plan, card: number, hold: Hold): Attempt {
  const { others, own, middle, measure, players, bottom } = needs;
  const { perSide, topRows } = plan;
  const em = clamp(card / 3.1, Math.min(SMALLEST_TEXT, card / 2.2), 8.6 + card / 18);
  const scale = { em, measure, players, bottom };
  const holdFor =
    (part: string): Hold =>
    (key, value) =>
      hold(part + key, value);
  const gap = clamp(0.14 * card - 4, 3, 16);
  const [width, height] = [needs.width - 2 * gap, needs.height - 2 * gap];
  const tableCard = Math.min(0.95 * card, 12 + 0.5 * card);
  const otherCard = needs.othersShowCards ? tableCard : 0.44 * card;

  const isOwnRight = plan.own === 'right';
  const sideSeats = isOwnRight ? [...others, own as SeatNeeds] : others;
  const left = sideSeats.slice(0, perSide).reverse();
  const top = sideSeats.slice(perSide, sideSeats.length - perSide);
  const right = sideSeats.slice(sideSeats.length - perSide);
  const perRow = Math.ceil(top.length / topRows);
  const sideRoom = plan.sideShare * width;
  const isSideFlat = plan.isTopFlat && perSide > 1;
  const atSide = sizeSeats(
    [...left, ...right],
    sideRoom,
    isSideFlat,
    isOwnRight ? card : otherCard,
    scale,
    holdFor('side'),
  );
  const atTop = sizeSeats(
    top,
    (width + gap) / (perRow || 1) - gap,
    plan.isTopFlat,
    otherCard,
    scale,
    holdFor('top'),
  );
  const atFoot =
    own && !isOwnRight
      ? sizeOwnSeat(needs, width, plan.own === 'beside', [card, tableCard], scale, holdFor('own'))
      : undefined;

  // A sign has padding, and a card that it names has a little more.
  const signLines = wrap(
    needs.signs ?? [],
    width / em / SMALL_TEXT - 2,
    (text) => measure(text, true),
    2.2,
  ).lines;
  const signsHeight = needs.signs
    ? hold('signs', signLines || 1) * (LINE + 0.6) * SMALL_TEXT * em
    : 0;
  const ringHeight = height - (atFoot ? atFoot.height + gap : 0) - signsHeight;
  const topHeight = perRow && topRows * (atTop.height + gap);
  const sideWidth = perSide && atSide.width + gap;
  const sideHeight = perSide * (atSide.height + gap);
  // The sides may reach up into the corners if the top leaves those free.
  const isTopInside = perRow * (atTop.width + gap) + 2 * sideWidth <= width;
  const sideTop = isTopInside
    ? Math.min(topHeight, Math.max(0, ringHeight - 1.2 * sideHeight))
    : topHeight;
  const room = {
    x: gap + sideWidth,
    y: gap + topHeight,
    width: width - 2 * sideWidth,
    height: ringHeight - topHeight - gap,
  };
  const fits = room.height > 0 && sideTop + sideHeight <= ringHeight;

  const largest = (own ? 0.92 : 1.15) * card;
  let fit = fitZones(middle, room, largest, scale);
  const middleCard = largest - hold('shrunk', largest - fit.card);
  if (middleCard < fit.card) fit = fitZones(middle, room, middleCard, scale);
  // A middle with no zones still has facts or banners to show.
  const middleQuality = Math.min(fit.card / largest, fit.height ? 1 : room.height / (3 * card));
  const weights: [quality: number, weight: number][] = [
    // A stock and its pile belong side by side.
    [fit.lines[0]?.spots.length === middle.rows[0]?.length ? 1 : 0.55, 0.5],
    [middleQuality, middle.isRigid ? 0.7 : 0.5],
    [Math.min(atSide.quality, atTop.quality), needs.othersShowCards ? 0.5 : 0.2],
    [atFoot?.quality ?? 1, 0.25],
    [Math.min(atSide.legibility, atTop.legibility, atFoot?.legibility ?? 1), 1.2],
  ];

  function place(): Felt {
    const inColumn = (seats: SeatNeeds[], x: number): PlacedSeat[] =>
      seats.map((seat, index) => {
        const share = (ringHeight - sideTop) / perSide;
        return atSide.place(
          seat,
          x,
          gap + sideTop + (index + 0.5) * share - atSide.height / 2 - gap / 2,
        );
      });
    const inRowsAtTop = top.map((seat, index) => {
      const row = Math.floor(index / perRow);
      const count = Math.min(perRow, top.length - row * perRow);
      const span =
        sideTop < topHeight
          ? room.width
          : clamp(room.width + sideWidth, count * (atTop.width + gap), width + gap);
      const x = (needs.width - span - atTop.width) / 2 + (((index % perRow) + 0.5) * span) / count;
      return atTop.place(seat, x, gap + row * (atTop.height + gap));
    });
    const spare = middle.hasColumns
      ? 0
      : room.height - Math.min(room.height, hold('middle', fit.height));
    // Rows that stretch stop short of the edges.
    const margin = clamp((room.width - fit.width) / 2, 0, 0.25 * card);
    const inner = {
      ...room,
      x: room.x + margin,
      y: room.y + spare / 2,
      width: room.width - 2 * margin,
    };
    const { zones, suit } = placeZones(fit, inner, scale);
    const trick = zones.find(({ zone }) => zone.shape === 'trick');
    return {
      width: needs.width,
      height: needs.height,
      seats: [
        ...inColumn(left, gap).reverse(),
        ...inRowsAtTop,
        ...inColumn(right, gap + width - atSide.width),
        ...(own && atFoot ? [atFoot.place(own, gap, gap + height - atFoot.height)] : []),
      ],
      middle: room,
      middleZones: zones,
      signs: { x: gap, y: gap + ringHeight, width, height: signsHeight },
      // A trick leaves its corners free.
      suit: suit ?? (trick && { ...trick, width: 0.56 * fit.card, height: 0.56 * fit.card }),
      cardWidth: card,
      em,
      measure,
    };
  }
  const score = fits
    ? card * Math.exp(sum(weights, ([quality, weight]) => weight * Math.log(quality)))
    : 0;
  return { score, place };
}

/** All the zones on the felt. */
export const placedZonesOf = ({ seats, middleZones }: Felt): PlacedZone[] => [
  ...middleZones,
  ...seats.flatMap(({ zones }) => zones),
];
