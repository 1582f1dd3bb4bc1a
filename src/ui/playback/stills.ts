// Pictures of moments that no snapshot has, such as a full trick before it is taken. They are made by moving cards
// about in the layout from before the move.
import { HIDDEN, type CardsEvent, type Place } from '../../index.js';
import type { CardLayout, Layout, RoundEnd } from '../../look/types.js';
import { keyOf, mapZones, zonesOf } from '../../look/places.js';

export type Transfer = CardsEvent<string, Place, string> & { under?: true };

/** The layout with nothing to do. Buttons stay buttons, so that they keep the focus. */
export function stilled(layout: Layout): Layout {
  const still = mapZones(layout, (zone) => ({
    ...zone,
    click: zone.click && {},
    cards: zone.cards.map(({ click, selected, ...card }) => ({ ...card, click: click && {} })),
  }));
  return {
    ...still,
    buttons: [],
    amount: undefined,
    auto: undefined,
    seats: still.seats.map((seat) => ({ ...seat, mustMove: false })),
  };
}

export function afterTransfers(layout: Layout, transfers: readonly Transfer[]): Layout {
  const moved = mapZones(layout, (zone) => ({ ...zone, cards: [...zone.cards] }));
  const zones = zonesOf(moved);
  const cardsAt = (place: Place): CardLayout[] =>
    zones.find((zone) => keyOf(zone.place) === keyOf(place))?.cards ?? [];
  for (const { from, to, cards, under } of transfers) {
    const source = cardsAt(from);
    for (const code of cards) {
      const named = source.findLastIndex((card) => card.code === code);
      source.splice(named < 0 ? source.findLastIndex((card) => card.code === HIDDEN) : named, 1);
    }
    const target = cardsAt(to);
    target.splice(under ? 0 : target.length, 0, ...cards.map((code) => ({ code, by: from.seat })));
  }
  return moved;
}

export const withLastLook = (layout: Layout, { zones = [] }: RoundEnd): Layout =>
  mapZones(layout, (zone) => {
    const shown = zones.find(({ place }) => keyOf(place) === keyOf(zone.place));
    // A zone that shows those cards already keeps its groups.
    const differs = shown && `${shown.cards}` !== `${zone.cards.map(({ code }) => code)}`;
    return differs ? { ...zone, cards: shown.cards.map((code) => ({ code })) } : zone;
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
