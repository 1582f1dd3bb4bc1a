import type { CardCode, CardLike } from './card.js';

/** Stands for a card that the reader may not see. */
export const HIDDEN = '??';

/** A card as a view or an event shows it: its code, or {@link HIDDEN}. */
export type ShownCard<Code extends string = CardCode> = Code | typeof HIDDEN;

/**
 * The codes of `cards` if they are `visible`, and otherwise {@link HIDDEN} for each.
 *
 * @example
 * ```ts
 * import { parseCards, showCards } from 'cardtable';
 *
 * const cards = parseCards('AS KH');
 * showCards(cards, true); // => ['AS', 'KH']
 * showCards(cards, false); // => ['??', '??']
 * ```
 */
export function showCards<C extends CardLike>(
  cards: Iterable<C>,
  visible: boolean,
): ShownCard<C['code']>[] {
  return [...cards].map((card) => (visible ? card.code : HIDDEN));
}
