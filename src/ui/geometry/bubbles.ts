// Finds the place for a bubble or a banner where it covers the least that matters.
import type { Seat } from '../../index.js';
import { clamp, overlapOf, sum, type Box } from './box.js';
import { isBack } from './cards.js';
import { placedZonesOf, type Felt } from './felt.js';
import { LINE, wrap } from './text.js';

/** Where a bubble may lie, across and down from its plate. The first of two that are equally good is taken. */
// prettier-ignore
const SIDES = [[1, 0], [-1, 0], [0, 1], [0, -1]] as const;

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
  const from = plate ?? felt.middle;
  const [centreX, centreY] = [from.x + from.width / 2, from.y + from.height / 2];
  // A card that a text names is set off, which takes a little room.
  const widthOf = (text: string): number =>
    felt.measure(text, true) + 0.5 * (text.split(/[♣♦♥♠]/).length - 1);
  const zones = placedZonesOf(felt);
  const costOf = (box: Box): number =>
    0.3 * overlapOf(box, felt.signs) +
    sum(taken, (other) => 20 * overlapOf(box, other)) +
    sum(felt.seats, (seat) => (seat.plate === plate ? 20 : 1) * overlapOf(box, seat.plate)) +
    sum(zones, (placed) => (placed.zone.cards.every(isBack) ? 0.1 : 4) * overlapOf(box, placed));

  let best: Box | undefined;
  for (const room of plate ? [13, 8] : [Math.min(22, felt.width / em - 3)]) {
    const wrapped = wrap(texts, room, widthOf, room);
    const [width, height] = [(wrapped.width + 1.6) * em, (wrapped.lines * LINE + 0.9) * em];
    // A bubble lies outside its plate, and a banner inside the middle.
    const reachX = plate ? (from.width + width + em) / 2 : 0;
    const reachY = (from.height + (plate ? height + em : -height)) / 2;
    for (const [right, down] of SIDES) {
      const x = clamp(centreX + right * reachX - width / 2, 3, felt.width - width - 3);
      const y = clamp(centreY + down * reachY - height / 2, 3, felt.height - height - 3);
      const box = { x, y, width, height };
      if (!best || costOf(box) < costOf(best)) best = box;
    }
  }
  const { x, y, width, height } = best as Box;
  const [insetX, insetY] = y < centreY && centreY < y + height ? [0, em] : [em, 0];
  const tail = {
    x: clamp(centreX - x, insetX, width - insetX),
    y: clamp(centreY - y, insetY, height - insetY),
  };
  return { x, y, width, height, tail: plate && tail };
}
