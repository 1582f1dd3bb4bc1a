// What the view of a kit game does not tell, but its latest events or a trial move do.
import { HIDDEN, createRandom, type Place, type Seat } from '../../index.js';
import { keyOf } from '../../look/places.js';
import { cardsAt, type AnyKitGame, type KitScene, type Move } from './game.js';

/** No more events than these are read, so that a redraw costs the same in a long game. */
const MOST_EVENTS = 200;

/** Who laid each of the last cards in a place. */
export function playersOf({ events }: KitScene, place: Place, count: number): (Seat | undefined)[] {
  const seats = events
    .slice(-MOST_EVENTS)
    .flatMap((event) =>
      event.type === 'cards' && keyOf(event.to) === keyOf(place)
        ? event.cards.map(() => event.from.seat)
        : [],
    );
  return seats.slice(Math.max(0, seats.length - count));
}

export function wasUsedThisRound({ events }: KitScene, place: Place): boolean {
  const last = events
    .slice(-MOST_EVENTS)
    .findLast(
      (event) =>
        event.type === 'start' || (event.type === 'cards' && keyOf(event.to) === keyOf(place)),
    );
  return last?.type === 'cards';
}

/** The cards of each place, with those face up that the reader has been shown since its last move. */
export function withShownCards({ events, seat, view }: KitScene): (place: Place) => string[] {
  const recent = events.slice(-MOST_EVENTS);
  const since = recent.findLastIndex(
    (event) => event.type === 'start' || (event.type === 'move' && event.seat === seat),
  );
  const shown = new Map<string, { cards: string[]; indexes?: number[] }>();
  for (const event of recent.slice(since + 1)) {
    if (event.type === 'show') shown.set(keyOf(event.place), event);
    if (event.type === 'shuffle') shown.delete(keyOf(event.place));
    if (event.type === 'cards')
      for (const place of [event.from, event.to]) shown.delete(keyOf(place));
  }
  return (place) => {
    const cards = [...cardsAt(view.zones, place)];
    const { cards: codes = [], indexes } = shown.get(keyOf(place)) ?? {};
    codes.forEach((code, at) => {
      const index = indexes?.[at] ?? (cards.includes(code) ? -1 : cards.lastIndexOf(HIDDEN));
      if (cards[index] === HIDDEN) cards[index] = code;
    });
    return cards;
  };
}

/**
 * Of the moves that need no choice, the one that a click on the stock stands for: the only one that takes from it, or
 * fills it when it is empty. Each is tried on a guess at the hidden cards, which tells the player nothing.
 */
export function moveOfStock(
  game: AnyKitGame,
  { view, seat }: KitScene,
  stock: Place,
  moves: Move[],
): Move | undefined {
  const size = cardsAt(view.zones, stock).length;
  const random = createRandom(0);
  const [move, another] = moves.filter((candidate) => {
    const state = game.sample?.(view, { seat: seat as Seat, random });
    try {
      game.apply(state, seat as Seat, candidate, { random, emit() {} });
    } catch {
      // A fault in the game's action is reported if the player makes that move.
      return false;
    }
    const sizeAfter = cardsAt(game.view(state, seat).zones, stock).length;
    return size === 0 ? sizeAfter > 0 : sizeAfter < size;
  });
  return another ? undefined : move;
}
