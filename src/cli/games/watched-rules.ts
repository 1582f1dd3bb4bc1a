import type { GameTypes, Rules } from '../../index.js';
import { GameFault, faultOf, type Fault } from '../faults.js';
import { lastEndlessLoop } from '../workbench/messages.js';

/** Runs an action with the same rules, and if it throws, says which move was the last to begin. */
export async function blamingLastMove<Value>(
  rules: Rules<GameTypes>,
  action: (watched: Rules<GameTypes>) => Promise<Value>,
): Promise<Value> {
  let last: Fault['move'];
  const watched: Rules<GameTypes> = {
    ...rules,
    setup: (context) => ((last = undefined), rules.setup(context)),
    apply(state, seat, move, context) {
      // A bot passes over a guess on which the rules throw, and would go on meeting the loop.
      const loop = lastEndlessLoop();
      if (loop) throw loop;
      last = { seat, move };
      rules.apply(state, seat, move, context);
    },
  };
  try {
    return await action(watched);
  } catch (error) {
    throw new GameFault(faultOf(error, last));
  }
}
