// The order in which a player has put their own cards.
import type { Reader } from '../../index.js';
import { mapZones } from '../../look/places.js';
import type { Layout, ZoneLayout } from '../../look/types.js';

export const isOwnHand = ({ shape, place }: ZoneLayout, seat: Reader): boolean =>
  shape === 'hand' && seat !== null && place.seat === seat;

export class HandOrder {
  #codes: string[] = [];

  get isChosen(): boolean {
    return this.#codes.length > 0;
  }

  /** Puts one card of the hand in another place. */
  move({ cards }: ZoneLayout, from: number, to: number): void {
    this.#codes = cards.map(({ code }) => code);
    this.#codes.splice(Math.max(0, to), 0, ...this.#codes.splice(from, 1));
  }

  /** Goes back to the game's own order. */
  sort(): void {
    this.#codes = [];
  }

  /** Cards that have come since lie on the right. */
  apply(layout: Layout, seat: Reader): Layout {
    if (!this.isChosen) return layout;
    return mapZones(layout, (zone) => {
      if (!isOwnHand(zone, seat)) return zone;
      const rest = zone.cards.map(({ startsGroup, ...card }) => card);
      const placed = this.#codes.flatMap((code) => {
        const at = rest.findIndex((card) => card.code === code);
        return at < 0 ? [] : rest.splice(at, 1);
      });
      return placed.length > 0 ? { ...zone, cards: [...placed, ...rest] } : zone;
    });
  }
}
