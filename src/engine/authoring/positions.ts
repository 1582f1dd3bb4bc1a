import type { Card, CardLike } from '../../cards/card.js';
import { CardContainer } from '../../cards/container.js';
import { CardGameError, quote } from '../../errors.js';

/**
 * For `fromPosition`: throws an `invalid-position` error unless `condition` holds.
 *
 * @param place - The field at fault, such as `'hands[1]'`.
 * @param problem - The rest of the sentence, such as `'must not be empty'`.
 *
 * @throws A `CardGameError`: `invalid-position`, if the condition fails.
 */
export function assertPosition(
  condition: unknown,
  place: string,
  problem: string,
): asserts condition {
  if (!condition) throw new CardGameError('invalid-position', `position.${place} ${problem}.`);
}

/**
 * For `fromPosition`: gives a function that turns the codes at a place into cards from `pack`. It
 * throws an `invalid-position` error for a card that is named more often than the pack has it.
 *
 * @throws A `CardGameError`: `invalid-position`, from the function that it gives, for a card that is named too often.
 *
 * @example
 * ```ts
 * import { Deck, Hand, positionCards } from 'cardtable';
 *
 * const take = positionCards(Deck.standard());
 * `${new Hand(take('hands[0]', ['AS', 'KH']))}`; // => 'A♠ K♥'
 * ```
 */
export function positionCards<C extends CardLike = Card>(
  pack: Iterable<C>,
): (place: string, codes?: readonly C['code'][]) => C[] {
  const unused = new CardContainer(pack);
  const whole = unused.clone();
  return (place, codes = []) =>
    codes.map((code) => {
      if (unused.has(code)) return unused.removeCard(code);
      const problem = whole.has(code)
        ? ' more often than the pack has it'
        : ', which is not in the pack';
      assertPosition(false, place, `has ${quote(code)}${problem}`);
    });
}
