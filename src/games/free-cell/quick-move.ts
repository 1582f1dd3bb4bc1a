// Send safe cards home. Otherwise look a few moves into each pile, for the plan that leaves the tidiest table.
//
// It remembers nothing, and still never returns to a position. What is left of a plan is a plan too, so after each
// move the best plan is either tidier than before, or as tidy and shorter. When no plan helps, it gives up.
import { Card } from '../../index.js';
import type { QuickMoveOf } from '../../kit/index.js';
import { KING, heightOf } from '../common/patience.js';
import { goesOn, isSafe, type rules } from './rules.js';
import { Sketch, shift, type Pile, type Step } from './sketch.js';

export const TUNE = { depth: 4 };

/** What each thing adds to the mess: a card that is not home, one that lies wrong, and a cell or a column in use. */
export const MESS = { card: 4, overLower: 3, outOfSequence: 3, cell: 4, column: 5 };

function messOf({ options }: Sketch, { zone, cards }: Pile): number {
  if (zone === 'home' || cards.length === 0) return 0;
  let mess = MESS[zone] + cards.length * MESS.card;
  let lowest = KING;
  let under: Card | undefined;
  for (const card of cards) {
    if (heightOf(card) > lowest) mess += MESS.overLower;
    else lowest = heightOf(card);
    if (under && !goesOn(options, card, under)) mess += MESS.outOfSequence;
    under = card;
  }
  return mess;
}

/** The first step of the plan that clears most mess, and of equals the shortest; undefined if none clears any. */
function bestStep(sketch: Sketch): Step | undefined {
  const plan: Step[] = [];
  let best: { first?: Step; gain: number; length: number } = { gain: 0, length: 0 };

  function extendPlan(gainSoFar: number): void {
    for (const step of sketch.steps(plan.at(-1))) {
      const { count, from, to } = step;
      const before = messOf(sketch, from) + messOf(sketch, to);
      shift(count, from, to);
      const length = plan.push(step);
      (globalThis as any).N++;
      const gain = gainSoFar + before - messOf(sketch, from) - messOf(sketch, to);
      if (gain > best.gain || (gain === best.gain && length < best.length))
        best = { first: plan[0], gain, length };
      if (length < TUNE.depth) extendPlan(gain);
      plan.pop();
      shift(count, to, from);
    }
  }
  extendPlan(0);
  return best.first;
}

export const quickMove: QuickMoveOf<typeof rules> = (t, me, moves) => {
  const safe = moves.find(
    (move) => move.type === 'build' && move.to.zone === 'home' && isSafe(t, Card.of(move.card)),
  );
  if (safe) return safe;
  const step = bestStep(new Sketch(t));
  if (!step) return { type: 'giveUp' };
  return { type: 'build', card: step.card.code, to: { zone: step.to.zone, slot: step.to.slot } };
};
