import { requireInteger } from '../errors.js';
import type { Card, CardLike } from './card.js';
import { CardContainer } from './container.js';

/**
 * Cards that have been played, face up.
 *
 * @example
 * ```ts
 * import { Pile, parseCards } from 'cardtable';
 *
 * const pile = new Pile(parseCards('3C 9H QS'));
 * pile.topCards(2).join(' '); // => '9♥ Q♠'
 * ```
 */
export class Pile<C extends CardLike = Card> extends CardContainer<C> {
  /**
   * Makes a pile from what `toJSON` gave. For jokers or cards of your own, pass them as `pack`.
   *
   * @throws A `CardGameError`: `invalid-card` for a code that names no card.
   */
  static override fromJSON<C extends CardLike = Card>(
    json: readonly string[] | string,
    pack?: Iterable<C>,
  ): Pile<C> {
    return super.fromJSON(json, pack) as Pile<C>;
  }

  /**
   * The top `count` cards, or as many as there are, bottom to top. They stay on the pile.
   *
   * @throws A `CardGameError`: `invalid-options` for a wrong count.
   */
  topCards(count: number): C[] {
    requireInteger('The number of cards', count, 0);
    return this.items.slice(Math.max(0, this.size - count));
  }
}
