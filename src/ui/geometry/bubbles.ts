// Finds the place for a bubble or a banner where it covers the least that matters.
import type { Seat } from '../../index.js';
import { clamp, overlapOf, sum, type Box } from './box.js';
import { isBack } from './cards.js';
import { placedZonesOf, type Felt } from './felt.js';
import { LINE, wrap } from './text.js';

/** A bubble on the felt. */
export interface PlacedBubble extends Box {
  /** The point of its edge that is nearest to its seat's plate, measured from its corner. A banner has none. */
  tail?: { x: number; y: number };
}

/** `taken` has the bubbles that are there already. */
export function placeBubble(
  felt: Felt,
  speaker: Seat | undefined,
  texts: string[],
  taken: Box[],
): PlacedBubble {
  const plate = felt.seats.find(({ seat }) => seat === speaker)?.plate;
  const em = (plate ? 1 : 1.2) * felt.em;
  const room = Math.min(plate ? 13 : 22, felt.width / em - 3);
  // A card that a text names is set off, which takes a little room.
  const widthOf = (text: string): number =>
    felt.measure(text, true) + 0.5 * (text.split(/[♣♦♥♠]/).length - 1);
  const wrapped = wrap(texts, room, widthOf, room);
  const [width, height] = [(wrapped.width + 1.6) * em, (wrapped.lines * LINE + 0.9) * em];
  const from = plate ?? felt.middle;
  const [centreX, centreY] = [from.x + from.width / 2, from.y + from.height / 2];
  const [x, y] = [centreX - width / 2, centreY - height / 2];
  const gap = 0.6 * em;
  const [above, below] = [from.y - height - gap, from.y + from.height + gap];
  const corners = plate
    ? [
        [x, below],
        [x, above],
        [from.x + from.width + gap, y],
        [from.x - width - gap, y],
        [centreX - em, below],
        [centreX + em - width, below],
      ]
    : [
        [x, y],
        [x, from.y],
        [x, from.y + from.height - height],
      ];

  const matters: [box: Box, weight: number][] = [
    [felt.signs, 0.3],
    ...taken.map((box): [Box, number] => [box, 9]),
    ...felt.seats.map((seat): [Box, number] => [seat.plate, seat.plate === plate ? 9 : 1]),
    ...placedZonesOf(felt).map((placed): [Box, number] => [
      placed,
      placed.zone.cards.every(isBack) ? 0.1 : 2,
    ]),
  ];
  const costOf = (box: Box): number =>
    sum(matters, ([other, weight]) => weight * overlapOf(box, other));
  const box = corners
    .map(([left = 0, top = 0]) => ({
      x: clamp(left, 3, felt.width - width - 3),
      y: clamp(top, 3, felt.height - height - 3),
      width,
      height,
    }))
    .reduce((best, other) => (costOf(other) < costOf(best) ? other : best));
  const isLevel = Math.abs(box.y - y) < height / 2;
  const [insetX, insetY] = isLevel ? [0, em] : [em, 0];
  const tail = {
    x: clamp(centreX - box.x, insetX, width - insetX),
    y: clamp(centreY - box.y, insetY, height - insetY),
  };
  return { ...box, tail: plate && tail };
}
