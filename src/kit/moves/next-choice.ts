// Walks a move that a player is still putting together, so that an interface can ask for one choice at a time.
import type { Objection, Seat } from '../../index.js';
import { blame } from '../mistakes.js';
import type { State } from '../table/state.js';
import { rangeOf, type Move } from './builder.js';
import { followSteps, type Reason } from './check.js';
import { encodeValue, valuesOf } from './choices.js';

/** A choice that a move still needs. */
export interface KitChoice {
  /** The step that declared it. The move's own `type` is asked as a `choose`. */
  kind: 'card' | 'cards' | 'group' | 'seat' | 'zone' | 'choose';
  /** The move's field for it. */
  name: string;
  /** What it offers, as a move names it; for `cards`, the cards to choose among. A later rule may still refuse one. */
  values: unknown[];
  /** For `cards`, the least and the most. */
  count?: [min: number, max: number];
}

export function nextChoice(
  state: State,
  me: Seat,
  begun: Partial<Move>,
): KitChoice | Objection<Reason> | null {
  const { moves, definition } = state.setting;
  const spec = moves.get(begun.type as string);
  if (!spec) return { kind: 'choose', name: 'type', values: [...moves.keys()] };
  try {
    const stop = followSteps(state, me, spec, begun as Move);
    if (!stop || 'reason' in stop) return stop;
    const { choice, picked } = stop;
    const { kind, name } = choice;
    const offered = valuesOf(state, me, choice, choice.from(state.table, me, picked));
    return {
      kind,
      name,
      values: offered.map((value) => encodeValue(kind === 'cards' ? 'card' : kind, value)),
      ...(choice.count && { count: rangeOf(choice.count(state.table, me, picked)) }),
    };
  } catch (error) {
    throw blame(definition.id, spec.part, error);
  }
}
