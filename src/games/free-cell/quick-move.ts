// Send safe cards home. Otherwise look a few moves into each pile, for the plan that leaves the tidiest table.
//
// It needs no memory to keep to a plan. What is left of a plan is a plan too, so after each move the best one is either
// tidier than before, or as tidy and shorter. When no plan helps, it leaves the move to chance: the kit's bots then try
// any that leads somewhere new, and give up when none does.
import { Card } from '../../index.js';
import type { QuickMoveOf } from '../../kit/index.js';
import { heightOf } from '../common/ace-low.js';
import { KING } from '../common/patience.js';
import { goesOn, isSafe, type rules } from './rules.js';
import { Sketch, shift, type Pile, type Step } from './sketch.js';

/** A plan may take so much effort. Each step takes 1, and more if it turns to another pile, which keeps plans few. */
const MOST_EFFORT = 6;
const EFFORT_TO_TURN = 3;

/** What each thing adds to the mess: a card that is not home, one that lies wrong, and a cell or a column in use. */
const MESS = { card: 4, overLower: 1, outOfSequence: 3, cell: 6, column: 9 };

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

  function extendPlan(gainSoFar: number, effortLeft: number): void {
    const last = plan.at(-1);
    const piles = last && effortLeft <= EFFORT_TO_TURN ? [last.from] : sketch.piles;
    for (const step of sketch.stepsFrom(piles)) {
      if (step.card === last?.card) continue;
      const { count, from, to } = step;
      const before = messOf(sketch, from) + messOf(sketch, to);
      shift(count, from, to);
      const length = plan.push(step);
      const gain = gainSoFar + before - messOf(sketch, from) - messOf(sketch, to);
      if (gain > best.gain || (gain === best.gain && length < best.length))
        best = { first: plan[0], gain, length };
      const effort = last && from !== last.from ? 1 + EFFORT_TO_TURN : 1;
      if (effort < effortLeft) extendPlan(gain, effortLeft - effort);
      plan.pop();
      shift(count, to, from);
    }
  }
  extendPlan(0, MOST_EFFORT);
  return best.first;
}

export const quickMove: QuickMoveOf<typeof rules> = (t, me, moves) => {
  const safe = moves.find(
    (move) => move.type === 'build' && move.to.zone === 'home' && isSafe(t, Card.of(move.card)),
  );
  if (safe) return safe;
  const step = bestStep(new Sketch(t));
  if (!step) return undefined;
  return { type: 'build', card: step.card.code, to: { zone: step.to.zone, slot: step.to.slot } };
};
