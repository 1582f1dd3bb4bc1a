// The deals of Microsoft's FreeCell, by Jim Horne's method, which Rosetta Code gives as "Deal cards for FreeCell".
import { Card } from '../../index.js';
import { heightOf } from '../common/ace-low.js';

/** The 52 cards of a deal, in the order in which they are dealt. */
export function numberedDeal(deal: number): Card[] {
  // The sort is stable, so each rank keeps the order clubs, diamonds, hearts, spades.
  const left = [...Card.all].sort((a, b) => heightOf(a) - heightOf(b));
  const dealt: Card[] = [];
  let state = deal;
  for (let last = left.pop(); last; last = left.pop()) {
    state = (state * 214013 + 2531011) % 2 ** 31;
    const index = Math.floor(state / 65536) % (left.length + 1);
    // The last card takes the place of the one that is dealt, unless it is that one.
    dealt.push(left[index] ?? last);
    if (index < left.length) left[index] = last;
  }
  return dealt;
}
