// Walks a move that a player is still putting together, so that an interface can ask for one choice at a time.
import type { Seat } from '../../index.js';
import { readRange } from '../definition/numbers.js';
import type { KitChoice } from '../types/moves.js';
import { blame } from '../mistakes.js';
import type { State } from '../state/state.js';
import { countRangeOf, type Move } from '../definition/move-spec.js';
import { followSteps } from './check.js';
import type { KitObjection } from './objections.js';
import { encodeValue, valuesOf } from './choices.js';

export function nextChoice(
  state: State,
  me: Seat,
  begun: Partial<Move>,
): KitChoice | KitObjection | null {
  const { moves, definition } = state.setting;
  const spec = moves.get(begun.type as string);
  if (!spec) return { kind: 'choose', name: 'type', values: [...moves.keys()] };
  try {
    const stop = followSteps(state, me, spec, begun as Move);
    if (!stop || 'reason' in stop) return stop;
    const { choice, picked } = stop;
    const { kind, name } = choice;
    const offered = choice.from(state.table, me, picked);
    return {
      kind,
      name,
      values: valuesOf(state, me, choice, offered).map((value) =>
        encodeValue(kind === 'cards' ? 'card' : kind, value),
      ),
      ...(choice.count && { count: countRangeOf(choice.count(state.table, me, picked)) }),
      ...(kind === 'number' && { range: readRange(offered, name) }),
    };
  } catch (error) {
    throw blame(definition.id, spec.part, error);
  }
}
