// Cards fly as the events say. Every game reports them in one form, so this knows no game.
//
// The table is already drawn as it is after the move, and takes clicks as such. What flies is a copy that takes none.
import { HIDDEN, type CardsEvent, type Place } from '../../index.js';
import { TALL } from '../geometry/cards.js';
import { placedZonesOf, type Felt } from '../geometry/felt.js';
import { keyOf } from '../../look/places.js';
import { SMALL_CARD, type Canvas } from './felt.js';

const FLIGHT = 340;
/** All take off within this time, however many there are. */
const LAST_TAKE_OFF = 650;
/** More cards than this in one event would only be a blur. */
const MOST_CARDS = 6;

interface FlightEnd {
  x: number;
  y: number;
  width: number;
}

/** Where a card lies in a place; or else where that place, its seat or the middle is. */
function flightEndAt(felt: Felt, place: Place, code: string): FlightEnd {
  const placed = placedZonesOf(felt).find(({ zone }) => keyOf(zone.place) === keyOf(place));
  const cardBox = placed?.cardBoxes.findLast(
    ({ index }) => placed.zone.cards[index]?.code === code,
  );
  if (placed && cardBox)
    return { x: placed.x + cardBox.x, y: placed.y + cardBox.y, width: placed.cardWidth };
  const box = placed ?? felt.seats.find(({ seat }) => seat === place.seat)?.box ?? felt.middle;
  const width = placed?.cardWidth ?? 0.6 * felt.cardWidth;
  return { x: box.x + (box.width - width) / 2, y: box.y + (box.height - TALL * width) / 2, width };
}

/** Starts the flights in `flightLayer`, a layer over `surface`, and gives how long they take. */
export function fly(
  events: readonly CardsEvent<string, Place, string>[],
  [before, after]: [Felt, Felt],
  { flightLayer, surface }: { flightLayer: Element; surface: Element },
  canvas: Canvas,
): number {
  if (placedZonesOf(after).length === 0) return 0;
  const flights = events.flatMap(({ from, to, cards }) =>
    keyOf(from) === keyOf(to) ? [] : cards.slice(-MOST_CARDS).map((code) => ({ from, to, code })),
  );
  const gap = Math.min(70, LAST_TAKE_OFF / flights.length);
  const zones = [...surface.querySelectorAll<HTMLElement>('.zone')];

  flights.forEach(({ from, to, code }, index) => {
    const [start, end] = [flightEndAt(before, from, code), flightEndAt(after, to, code)];
    const width = Math.max(start.width, end.width);
    const ghost = document.createElement('span');
    ghost.className = 'ghost';
    ghost.style.cssText = `width:${width}px;height:${TALL * width}px`;
    ghost.append(canvas.faceOf(code, width < SMALL_CARD));
    flightLayer.append(ghost);

    const keyframes = [start, end].map((point) => ({
      visibility: 'visible',
      transform: `translate(${point.x}px, ${point.y}px) scale(${point.width / width})`,
    }));
    const delay = gap * index;
    const waitsInSight = code !== HIDDEN && flights.length <= 2 * MOST_CARDS;
    const timing = { duration: FLIGHT, delay, easing: 'ease-in-out' };
    ghost.animate(keyframes, { ...timing, fill: waitsInSight ? 'backwards' : 'none' }).onfinish =
      () => ghost.remove();

    if (code === HIDDEN) return;
    const zone = zones.find(({ dataset }) => dataset.place === keyOf(to));
    const cards = [...(zone?.querySelectorAll<HTMLElement>('.card') ?? [])];
    cards
      .findLast(({ dataset }) => dataset.card === code)
      ?.animate({ opacity: [0, 0] }, delay + FLIGHT);
  });
  return flights.length > 0 ? FLIGHT + gap * (flights.length - 1) : 0;
}

/** Ends all flights at once. */
export function land({ flightLayer, surface }: { flightLayer: Element; surface: Element }): void {
  if (!flightLayer.hasChildNodes()) return;
  for (const animation of surface.getAnimations({ subtree: true })) animation.cancel();
  flightLayer.replaceChildren();
}
