// Cards fly as the events say. Every game reports them in one form, so this knows no game.
//
// The table is already drawn as it is after the move, and takes clicks as such. What flies is a copy that takes none.
import { HIDDEN, type Place } from '../../../index.js';
import { keyOf } from '../../../look/places.js';
import { TALL, type PlacedZone } from '../../geometry/cards.js';
import { placedZonesOf, type Felt } from '../../geometry/felt.js';
import type { Transfer } from '../../playback/stills.js';
import type { Faces } from './faces.js';

/** In milliseconds, at the usual speed. */
const FLIGHT = 320;
const TURN_OVER = 240;
/** The time to take in a card that is turned up in the middle, such as a dealer's, before the next comes. */
const SUSPENSE = 420;
/** The time between two take-offs, and that within which all take off, however many there are. */
const TAKE_OFFS = { deal: { gap: 70, last: 1100 }, other: { gap: 35, last: 300 } };
/** More backs than this in one event would only be a blur. */
const MOST_BACKS = { deal: 13, other: 6 };

/** Where a card is, and how wide. */
export interface CardPosition {
  x: number;
  y: number;
  width: number;
}

interface Flight {
  from: Place;
  to: Place;
  code: string;
  /** Its place among the cards of its event. */
  order: number;
}

export interface Scenery {
  flightLayer: Element;
  surface: Element;
  faces: Faces;
  /** Every time is multiplied by this. */
  slowness: number;
  /** By code, cards that the player has dragged: they fly on from where they were let go. */
  dropped: ReadonlyMap<string, CardPosition>;
}

const placedAt = (felt: Felt, place: Place): PlacedZone | undefined =>
  placedZonesOf(felt).find(({ zone }) => keyOf(zone.place) === keyOf(place));

/** Where a card lies in a place, if it shows there. */
function positionIn(placed: PlacedZone | undefined, code: string): CardPosition | undefined {
  const box = placed?.cardBoxes.findLast(({ index }) => placed.zone.cards[index]?.code === code);
  return placed && box && { x: placed.x + box.x, y: placed.y + box.y, width: placed.cardWidth };
}

/** Where a card lies in a place; or else where that place, its seat or the middle is. */
function flightEndAt(felt: Felt, place: Place, code: string): CardPosition {
  const placed = placedAt(felt, place);
  const box = placed ?? felt.seats.find(({ seat }) => seat === place.seat)?.box ?? felt.middle;
  const width = placed?.cardWidth ?? 0.5 * felt.cardWidth;
  const centre = { x: box.x + (box.width - width) / 2, y: box.y + (box.height - TALL * width) / 2 };
  return positionIn(placed, code) ?? positionIn(placed, HIDDEN) ?? { ...centre, width };
}

/** A copy of a card, for the layer over the table. */
export function ghostOf(code: string, width: number, faces: Faces): HTMLElement {
  const ghost = document.createElement('span');
  ghost.className = 'ghost';
  ghost.style.cssText = `width:${width}px;height:${TALL * width}px`;
  ghost.append(faces.make(code, width));
  return ghost;
}

/** A deal goes round the table, a card at a time, though each hand's cards come in one event. */
function flightsOf(transfers: readonly Transfer[], kind: 'deal' | 'other'): Flight[] {
  const flights = transfers.flatMap(({ from, to, cards }) => {
    const most = cards.includes(HIDDEN) ? MOST_BACKS[kind] : 2 * MOST_BACKS.deal;
    const flying = keyOf(from) === keyOf(to) ? [] : cards.slice(-most);
    return flying.map((code, order) => ({ from, to, code, order }));
  });
  return kind === 'deal' ? flights.sort((a, b) => a.order - b.order) : flights;
}

const cardsIn = (surface: Element, place: Place): HTMLElement[] => [
  ...([...surface.querySelectorAll<HTMLElement>('.zone')]
    .find(({ dataset }) => dataset.place === keyOf(place))
    ?.querySelectorAll<HTMLElement>('.card') ?? []),
];

const turnOver = (element: Element, duration: number, delay = 0): Animation =>
  element.animate({ scale: ['0 1.06', '1 1'] }, { duration, delay, easing: 'ease-out' });

/** Turns over the cards that lay face down, and now lie face up in the same zone. Gives whether there were any. */
function turnUp(before: Felt, after: Felt, flights: Flight[], scenery: Scenery): boolean {
  const turned = placedZonesOf(after).flatMap(({ zone }) => {
    const earlier = placedAt(before, zone.place)?.zone.cards.map(({ code }) => code) ?? [];
    const isNew = (code = HIDDEN): boolean =>
      !earlier.includes(code) && !flights.some((flight) => flight.code === code);
    const hasNew = earlier.includes(HIDDEN) && zone.cards.some(({ code }) => isNew(code));
    const cards = hasNew ? cardsIn(scenery.surface, zone.place) : [];
    return cards.filter(({ dataset }) => isNew(dataset.card));
  });
  for (const card of turned) turnOver(card.firstElementChild ?? card, TURN_OVER * scenery.slowness);
  return turned.length > 0;
}

/** Starts the flights, and gives how long they take. */
export function fly(
  transfers: readonly Transfer[],
  [before, after]: [Felt, Felt],
  scenery: Scenery,
): number {
  if (placedZonesOf(after).length === 0) return 0;
  const { flightLayer, surface, faces, slowness, dropped } = scenery;
  const kind = transfers.some(({ cause }) => cause === 'deal') ? 'deal' : 'other';
  const flights = flightsOf(transfers, kind);
  const gap = slowness * Math.min(TAKE_OFFS[kind].gap, TAKE_OFFS[kind].last / flights.length);
  const landed = new Set<Element>();
  let [takeOff, last] = [0, 0];

  for (const { from, to, code } of flights) {
    const letGo = dropped.get(code);
    const [start, end] = [letGo ?? flightEndAt(before, from, code), flightEndAt(after, to, code)];
    const [delay, duration] = letGo ? [0, FLIGHT / 3] : [takeOff, FLIGHT * slowness];
    const wasInSight = letGo ?? positionIn(placedAt(before, from), code);
    const isDealt = kind === 'deal' && !letGo;
    const isTurnedUp = !isDealt && !wasInSight && code !== HIDDEN && to.seat === undefined;
    const isAlone = transfers.some(({ cards }) => cards.length === 1 && cards[0] === code);
    takeOff += isTurnedUp && isAlone ? SUSPENSE * slowness : gap;
    last = Math.max(last, delay + duration);
    const width = Math.max(start.width, end.width);
    const ghost = ghostOf(isDealt ? HIDDEN : code, width, faces);
    flightLayer.append(ghost);

    const keyframes = [start, end].map((point) => ({
      visibility: 'visible',
      transform: `translate(${point.x}px, ${point.y}px) scale(${point.width / width})`,
    }));
    const fill = wasInSight && code !== HIDDEN ? 'backwards' : 'none';
    ghost.animate(keyframes, {
      duration,
      delay,
      fill,
      easing: 'cubic-bezier(.3, 0, .2, 1)',
    }).onfinish = () => ghost.remove();
    if (code !== HIDDEN && !wasInSight && !isDealt && ghost.firstElementChild)
      turnOver(ghost.firstElementChild, duration / 2, delay);

    // The card that lies there waits unseen for its copy. Backs all look alike, so only those of a deal do.
    if (code === HIDDEN && (!isDealt || placedAt(after, to)?.zone.shape === 'stack')) continue;
    const lying = cardsIn(surface, to).filter(
      (card) => card.dataset.card === code && !landed.has(card),
    );
    const card = lying.at(isDealt ? 0 : -1);
    if (!card) continue;
    landed.add(card);
    card.animate({ opacity: [0, 0] }, delay + duration);
    if (isDealt && code !== HIDDEN)
      turnOver(card.firstElementChild ?? card, TURN_OVER / 2, delay + duration);
  }
  const turning = turnUp(before, after, flights, scenery) ? TURN_OVER * slowness : 0;
  return Math.max(last, turning);
}

/** Ends all flights at once. */
export function land({ flightLayer, surface }: Pick<Scenery, 'flightLayer' | 'surface'>): void {
  const ghosts = flightLayer.querySelectorAll(':scope > .ghost');
  if (ghosts.length === 0) return;
  for (const card of surface.querySelectorAll('.card'))
    for (const animation of card.getAnimations({ subtree: true })) animation.finish();
  for (const ghost of ghosts) ghost.remove();
}
