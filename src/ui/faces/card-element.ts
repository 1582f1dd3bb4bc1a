import { CardGameError, type CardLike } from '../../index.js';
import { cardOf } from '../../words/names.js';
import { english } from '../../words/phrasebook.js';
import { tableTexts, type TableTexts } from '../texts.js';
import { faceOf } from './face.js';
import { loadCourts, loadedCourts } from './load-courts.js';
import { hasPicture } from './standard-face.js';

let texts: TableTexts | undefined;

/**
 * One card, for a table that you draw yourself. It is 5 em wide, or `--cardtable-card-width`, and a screen reader
 * speaks its name. A court card has a plain face until the pictures have loaded.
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
  element.setAttribute('aria-label', (texts ??= tableTexts(english())).spokenName(shown));
  element.dataset.card = shown.code;
  element.style.cssText =
    'display:inline-block;width:var(--cardtable-card-width,5em);aspect-ratio:5/7';
  const face = element.appendChild(faceOf(shown));
  if (!loadedCourts() && hasPicture(shown))
    // Only the face is replaced, since the page may have put more into the element.
    void loadCourts().then((isLoaded) => isLoaded && face.replaceWith(faceOf(shown)));
  return element;
}
