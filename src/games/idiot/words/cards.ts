// Cards in a sentence. A joker is named in words, and words need an article and commas between them.
import { fewCards } from '../../../words/texts/common-texts.js';
import type { Value } from '../../../words/wording.js';
import type { IdiotJokersView } from '../joker-types.js';
import { isJokerCode } from '../play/pack.js';
import { TEXTS } from './texts.js';

/** "Q♠", or "a red joker". */
export const oneCard = (code: string): Value =>
  isJokerCode(code) ? { text: TEXTS.jokers[code] } : { card: code };

/** "4♣ 9♦", or "4♣, 9♦ and a red joker". */
export const allCards = (codes: readonly string[]): Value =>
  codes.some(isJokerCode) ? { list: codes.map(oneCard) } : { cards: codes };

/** The same if the reader sees them and they are few, and otherwise how many. */
export function cardsOrCount(codes: readonly string[]): Value {
  const { cards } = fewCards(codes) as { cards: readonly string[] };
  return allCards(cards);
}

/** Under `pick-up`, jokers are burned alone, unless four of them burn the pile. */
export const areJokersAlone = (burned: readonly string[], { options }: IdiotJokersView): boolean =>
  burned.length < 4 && burned.every(isJokerCode) && options.joker === 'pick-up';
