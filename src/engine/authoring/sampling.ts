import type { Card, CardLike } from '../../cards/card.js';
import { Deck } from '../../cards/deck.js';
import { HIDDEN, type ShownCard } from '../../cards/hidden.js';
import type { Random } from '../../random/random.js';

/**
 * For `sample`: gives a function that turns a view's list into cards. A code becomes its card, and
 * each {@link HIDDEN} becomes a different card of those that the view does not show.
 *
 * @param pack - Every card in the game.
 * @param shown - All that the view shows, with each card once. Hidden entries are ignored.
 * @param random - Shuffles the unseen cards. Without it they come in the pack's order.
 *
 * @throws A `CardGameError`: `not-enough-cards` if the pack lacks a card that is shown, or has too few for those that are hidden.
 *
 * @example
 * ```ts
 * import { createRandom, parseCards, sampleCards } from 'cardtable';
 *
 * const fill = sampleCards(parseCards('AS KH'), ['KH'], createRandom());
 * fill(['KH', '??']).join(' '); // => 'K♥ A♠'
 * ```
 */
export function sampleCards<C extends CardLike = Card>(
  pack: Iterable<C>,
  shown: readonly ShownCard<C['code']>[],
  random?: Random,
): (codes: readonly ShownCard<C['code']>[]) => C[] {
  const unseen = new Deck(pack);
  const seen = new Map<string, C>();
  for (const code of shown) if (code !== HIDDEN) seen.set(code, unseen.removeCard(code));
  if (random) unseen.shuffle(random);
  return (codes) =>
    codes.map((code) =>
      code === HIDDEN ? unseen.draw() : (seen.get(code) ?? unseen.removeCard(code)),
    );
}
