// Cards fly as the events say. Every game reports them in one form, so this knows no game.
import { HIDDEN, type CardsEvent, type Place, type ShownCard } from 'cardtable';
import { card, placeKey } from './pieces.js';

const FLIGHT_MS = 320;
/** More cards than this in one event would only be a blur. */
const MOST_CARDS = 6;

export const isStill = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

type Spots = Map<string, DOMRect>;

/** Where each place, and each card in it, is on the screen now. */
export function measure(): Spots {
  const spots: Spots = new Map();
  for (const place of document.querySelectorAll<HTMLElement>('[data-place]')) {
    // A crowded table hides some hands, and then cards fly to the seat.
    const shown = place.offsetParent ? place : place.closest('.seat');
    if (shown) spots.set(`${place.dataset.place}`, shown.getBoundingClientRect());
    if (shown !== place) continue;
    for (const piece of place.querySelectorAll<HTMLElement>('.card')) {
      spots.set(`${place.dataset.place} ${piece.dataset.card}`, piece.getBoundingClientRect());
    }
  }
  return spots;
}

const spotOf = (spots: Spots, place: Place, code: ShownCard): DOMRect | undefined =>
  spots.get(`${placeKey(place)} ${code}`) ?? spots.get(placeKey(place));

function fly(
  code: ShownCard,
  from: DOMRect,
  to: DOMRect,
  delay: number,
  waitsInSight: boolean,
): Promise<unknown> {
  const ghost = card(code);
  ghost.classList.add('ghost');
  ghost.setAttribute('aria-hidden', 'true');
  document.body.append(ghost);
  const frameAt = ({ x, y, width, height }: DOMRect): Keyframe => ({
    visibility: 'visible',
    translate: `calc(${x + width / 2}px - 50%) calc(${y + height / 2}px - 50%)`,
    scale: Math.min(1, width / ghost.offsetWidth, height / ghost.offsetHeight) || 0.6,
  });
  const timing = {
    duration: FLIGHT_MS,
    delay,
    easing: 'ease-in-out',
    fill: waitsInSight ? 'backwards' : 'none',
  } as const;
  return ghost.animate([frameAt(from), frameAt(to)], timing).finished.then(() => ghost.remove());
}

export function groundAll(): void {
  for (const ghost of document.querySelectorAll('.ghost')) ghost.remove();
}

/** Call it once the table is redrawn, with the spots from before. Resolves when all have landed. */
export async function animate(events: readonly { type: string }[], before: Spots): Promise<void> {
  if (isStill()) return;
  const after = measure();
  const flights: Promise<unknown>[] = [];
  const moved = new Set<ShownCard>();
  let [delay, lastCause] = [0, ''];
  for (const { cause, from, to, cards } of events.filter(
    (event): event is CardsEvent => event.type === 'cards',
  )) {
    if (lastCause) delay += cause === lastCause ? 25 : FLIGHT_MS;
    lastCause = cause;
    cards.slice(-MOST_CARDS).forEach((code, index) => {
      const [start, end] = [
        spotOf(before, from, code) ?? spotOf(after, from, code),
        spotOf(after, to, code),
      ];
      if (!start || !end) return;
      const takeOff = delay + 40 * index;
      flights.push(
        fly(
          code,
          start,
          end,
          takeOff,
          code !== HIDDEN && !moved.has(code) && before.has(`${placeKey(from)} ${code}`),
        ),
      );
      moved.add(code);
      if (code === HIDDEN) return;
      const landing = document.querySelector(
        `[data-place="${placeKey(to)}"] [data-card="${code}"]`,
      );
      landing?.animate({ opacity: [0, 0] }, takeOff + FLIGHT_MS);
    });
  }
  await Promise.all(flights);
}
