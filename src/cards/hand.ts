import type { Card, CardLike } from './card.js';
import { CardContainer } from './container.js';
import { byRank } from './order.js';

/**
 * The cards that a player holds.
 *
 * @example
 * ```ts
 * import { Hand, bySuit, parseCards } from 'cardtable';
 *
 * const hand = new Hand(parseCards('KH 2S 2H'));
 * `${hand.sort(bySuit)}`; // => '2♥ K♥ 2♠'
 * hand.groupBy((card) => card.rank).get('2')?.length; // => 2
 * ```
 */
export class Hand<C extends CardLike = Card> extends CardContainer<C> {
  /**
   * Makes a hand from what `toJSON` gave. For jokers or cards of your own, pass them as `pack`.
   *
   * @throws A `CardGameError`: `invalid-card` for a code that names no card.
   */
  static override fromJSON<C extends CardLike = Card>(
    json: readonly string[] | string,
    pack?: Iterable<C>,
  ): Hand<C> {
    return super.fromJSON(json, pack) as Hand<C>;
  }

  /** Sorts the hand in place, by default with {@link byRank}. */
  sort(compare: (a: C, b: C) => number = byRank): this {
    this.items = this.items.slice().sort(compare);
    return this;
  }

  /** The cards under each key, with keys and cards in the order of the hand. */
  groupBy<Key>(keyOf: (card: C) => Key): Map<Key, C[]> {
    const groups = new Map<Key, C[]>();
    for (const card of this.items) {
      const key = keyOf(card);
      const group = groups.get(key);
      if (group) group.push(card);
      else groups.set(key, [card]);
    }
    return groups;
  }
}
