import { Card, CardGameError, HIDDEN, Joker, isCardCode, type CardLike } from '../../index.js';
import { labelOfCard } from '../../words/english.js';
import { tableWords, type AllTableWords } from '../words.js';
import { faceOf } from './face.js';

/** The card that a code stands for, where no game says otherwise. */
export function cardOf(code: string): CardLike {
  if (isCardCode(code)) return Card.of(code);
  return [Joker.red, Joker.black].find((joker) => joker.code === code) ?? { code };
}

export function spokenName(card: CardLike, words: AllTableWords): string {
  if (card.code === HIDDEN) return words.faceDown;
  return words.cardName?.(card) ?? (card instanceof Card ? card.name : labelOfCard(card));
}

/**
 * One card, for a table that you draw yourself. It is 5 em wide, or `--cardtable-card-width`, and a screen reader
 * speaks its name.
 *
 * @param card - A code, `'??'` for a back, or a card of your own, whose face is made from its fields.
 * @throws A `CardGameError`, `invalid-card`, for anything else.
 */
export function cardElement(card: string | CardLike): HTMLElement {
  const shown = typeof card === 'string' ? cardOf(card) : card;
  if (typeof shown?.code !== 'string' || shown.code === '')
    throw new CardGameError('invalid-card', 'cardElement needs a code, or an object with a code.');
  const element = document.createElement('span');
  element.setAttribute('role', 'img');
  element.setAttribute('aria-label', spokenName(shown, tableWords));
  element.dataset.card = shown.code;
  element.style.cssText =
    'display:inline-block;width:var(--cardtable-card-width,5em);aspect-ratio:5/7';
  element.append(faceOf(shown));
  return element;
}
