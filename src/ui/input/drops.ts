// What lifting a card and letting it go mean. A drag is a pick and then a click, so a look need know nothing of it.
import { HIDDEN, type Reader } from '../../index.js';
import { keyOf, zonesOf } from '../../look/places.js';
import type { Click, Layout } from '../../look/types.js';
import { overlapOf, type Box } from '../geometry/box.js';
import { TALL, type PlacedZone } from '../geometry/cards.js';
import { placedZonesOf, type Felt } from '../geometry/felt.js';
import { isOwnHand } from './hand-order.js';

export interface Point {
  x: number;
  y: number;
}

/** A card under the pointer. */
export interface Grip {
  placed: PlacedZone;
  index: number;
}

export interface Lift extends Grip {
  /** The card, and those that go with it. */
  indexes: number[];
  /** What is picked while it is in the air. */
  picked: readonly string[];
  /** What a tap on it would do. */
  click: Click;
  /** As JSON, the moves that zones offer with no card picked, such as drawing from the stock. A drop makes none of them. */
  tapMoves: ReadonlySet<string>;
}

const contains = ({ x, y, width, height }: Box, point: Point): boolean =>
  x <= point.x && point.x <= x + width && y <= point.y && point.y <= y + height;

/** The whole of a card, on the felt, though others may cover it. */
export function boxOfCard({ placed, index }: Grip): Box {
  const { x = 0, y = 0 } = placed.cardBoxes.find((box) => box.index === index) ?? {};
  const width = placed.cardWidth;
  return { x: placed.x + x, y: placed.y + y, width, height: TALL * width };
}

export const gripAt = (felt: Felt, point: Point): Grip | undefined =>
  placedZonesOf(felt)
    .flatMap((placed) => placed.cardBoxes.map(({ index }) => ({ placed, index })))
    .findLast((grip) => contains(boxOfCard(grip), point));

/** Undefined for a card that cannot be dragged. `unpicked` is the layout with nothing picked. */
export function liftOf(
  grip: Grip,
  picked: readonly string[],
  unpicked: Layout,
  seat: Reader,
): Lift | undefined {
  const { index, placed } = grip;
  const { zone } = placed;
  const card = zone.cards[index];
  const others = [...zone.cards.keys()].filter((other) =>
    zone.shape === 'column' ? other > index : other !== index && zone.cards[other]?.selected,
  );
  const together = [index, ...others].sort((a, b) => a - b);
  const plays = zonesOf(unpicked).flatMap(({ click }) =>
    click && 'play' in click ? [click.play] : [],
  );
  const held = { ...grip, tapMoves: new Set(plays.map((move) => JSON.stringify(move))) };
  if (card?.selected) return { ...held, indexes: together, picked, click: { pick: picked } };
  const more = card?.click?.offered ? card.click.pick : undefined;
  if (picked.length > 0 && more && picked.every((pick) => more.includes(pick)))
    return { ...held, indexes: together, picked: more, click: { pick: more } };

  const fresh = zonesOf(unpicked).find(({ place }) => keyOf(place) === keyOf(zone.place));
  // The top card of a stack that is tapped to draw from it can be pulled off it too.
  const isDrawn =
    zone.shape === 'stack' && index === zone.cards.length - 1 && fresh?.click?.offered;
  const click = fresh?.cards[index]?.click ?? (isDrawn ? fresh.click : undefined);
  if (!click && (!isOwnHand(zone, seat) || card?.code === HIDDEN)) return undefined;
  const indexes = zone.shape === 'column' ? together : [index];
  return { ...held, indexes, picked: click?.drag ?? click?.pick ?? [], click: click ?? {} };
}

/** Its new place in the hand, if the card was let go there. */
export function placeInHand({ placed }: Lift, pointer: Point, seat: Reader): number | undefined {
  const isOverHand = contains({ ...placed, height: Infinity }, pointer);
  if (!isOverHand || !isOwnHand(placed.zone, seat)) return undefined;
  const distances = placed.cardBoxes.map(({ x, y, width, height }) =>
    Math.hypot(placed.x + x + width / 2 - pointer.x, placed.y + y + height / 2 - pointer.y),
  );
  return placed.cardBoxes[distances.indexOf(Math.min(...distances))]?.index;
}

/** A zone, and those of its cards that a move may name next, such as one to capture. */
const targetsIn = (placed: PlacedZone): { box: Box; click?: Click }[] => [
  { box: placed, click: placed.zone.click },
  ...placed.cardBoxes.flatMap(({ index }) => {
    const { click, selected } = placed.zone.cards[index] ?? {};
    return click?.offered && !selected ? { box: boxOfCard({ placed, index }), click } : [];
  }),
];

/** The click that a card makes by landing in this box. Undefined sends it back without a word. */
export function clickOfDrop(lift: Lift, card: Box, felt: Felt, layout: Layout): Click | undefined {
  const from = lift.placed.zone;
  const zones = placedZonesOf(felt).filter(({ zone }) => keyOf(zone.place) !== keyOf(from.place));
  const targets = [
    ...zones.flatMap(targetsIn),
    ...felt.seats.map(({ box, seat }) => ({ box, click: layout.seats[seat]?.click })),
  ];
  const touched = targets
    .map(({ box, click }) => ({ click, overlap: overlapOf(box, card) }))
    .filter(({ click, overlap }) => click && overlap > 0.08 * card.width * card.height)
    .sort((a, b) => b.overlap - a.overlap)
    .map(({ click }) => click as Click);
  const takesCard = (click: Click | undefined): boolean =>
    click?.offered === true &&
    lift.picked.length > 0 &&
    !lift.tapMoves.has(JSON.stringify(click.play));
  const [taking, refusing] = [touched.find(takesCard), touched.find(({ offered }) => !offered)];
  if (taking) return taking;

  const open = targets.filter(({ click }) => takesCard(click));
  const centre = { x: card.x + card.width / 2, y: card.y + card.height / 2 };
  const home = felt.seats.at(-1)?.box;
  const isAtHome = home !== undefined && contains({ ...home, height: Infinity }, centre);
  const isFromSeat = from.place.seat !== undefined;
  const hasCrossed = home ? isFromSeat !== isAtHome : overlapOf(card, lift.placed) === 0;
  if (open.length === 0 && hasCrossed && (home || lift.picked.length === 0)) return lift.click;
  // With one place to go, a card from the hand need not hit it exactly.
  if (open.length === 1 && isFromSeat && hasCrossed && touched.length === 0) return open[0]?.click;
  return refusing;
}
