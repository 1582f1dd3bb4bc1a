// Pictures of moments that no snapshot has, such as a full trick before it is taken. They are made by moving cards
// about in the layout from before the move.
import { HIDDEN, type CardsEvent, type Place } from '../../index.js';
import type { CardLayout, Layout, RoundEnd } from '../../look/types.js';
import { keyOf, mapZones, zonesOf } from '../../look/places.js';

export type Transfer = CardsEvent<string, Place, string>;

/** The layout with nothing to do. Buttons stay buttons, so that they keep the focus. */
export function stilled(layout: Layout): Layout {
  const still = mapZones(layout, (zone) => ({
    ...zone,
    click: zone.click && {},
    cards: zone.cards.map(({ code, by, click }) => ({ code, by, click: click && {} })),
  }));
  return {
    ...still,
    buttons: [],
    seats: still.seats.map((seat) => ({ ...seat, mustMove: false })),
  };
}

export function afterTransfers(layout: Layout, transfers: readonly Transfer[]): Layout {
  const moved = mapZones(layout, (zone) => ({ ...zone, cards: [...zone.cards] }));
  const zones = zonesOf(moved);
  const cardsAt = (place: Place): CardLayout[] =>
    zones.find((zone) => keyOf(zone.place) === keyOf(place))?.cards ?? [];
  for (const { from, to, cards } of transfers) {
    const source = cardsAt(from);
    for (const code of cards) {
      const named = source.findLastIndex((card) => card.code === code);
      source.splice(named < 0 ? source.findLastIndex((card) => card.code === HIDDEN) : named, 1);
      cardsAt(to).push({ code, by: from.seat });
    }
  }
  return moved;
}

export const withLastLook = (layout: Layout, { zones = [] }: RoundEnd): Layout =>
  mapZones(layout, (zone) => {
    const shown = zones.find(({ place }) => keyOf(place) === keyOf(zone.place));
    return shown ? { ...zone, cards: shown.cards.map((code) => ({ code })) } : zone;
  });

/** How many of a move's transfers come before cards that were laid out in sight are taken away again; 0 if none are. */
export function transfersBeforeClearing(transfers: readonly Transfer[], layout: Layout): number {
  const hands = zonesOf(layout).filter(({ shape }) => shape === 'hand');
  const laidOut = new Set<string>();
  const count = transfers.findIndex((transfer) => {
    const { from, to, cards } = transfer;
    if (laidOut.has(keyOf(from))) return true;
    const isToHand = hands.some(({ place }) => keyOf(place) === keyOf(to));
    if (!isToHand && !cards.includes(HIDDEN) && !('swap' in transfer)) laidOut.add(keyOf(to));
    return false;
  });
  return Math.max(0, count);
}
