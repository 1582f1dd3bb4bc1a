// Reads a move against its steps. It takes any legal move, whether or not it is listed.
import type { CardLike, Seat } from '../../index.js';
import { isInRange, readRange } from '../definition/numbers.js';
import { blame, listOf } from '../mistakes.js';
import type { Announcement } from '../secrets/entries.js';
import { LiveZone } from '../state/live-zone.js';
import type { State } from '../state/state.js';
import {
  choosesSeveralCards,
  countRangeOf,
  type Choice,
  type Move,
  type MoveSpec,
  type Picked,
} from '../definition/move-spec.js';
import { codesOf, decodeValue, keyOfCodes, traceCards, valuesOf } from './choices.js';
import { mayMake } from './list.js';
import {
  OBJECTIONS,
  failedTest,
  notOffered,
  outOfRange,
  wrongCount,
  type KitObjection,
} from './objections.js';

/** A move as its action gets it. Chosen cards are in one fixed order, whichever order the player gave. */
export interface Reading {
  picked: Picked;
  chosen: Announcement['chosen'];
}

/** The value as the choice offers it; undefined if it does not. */
function asOffered({ kind }: Choice, values: unknown[], value: unknown): unknown {
  if (value === undefined) return undefined;
  if (kind === 'group') {
    const key = keyOfCodes(codesOf(value as CardLike[]));
    return values.find((group) => keyOfCodes(codesOf(group as CardLike[])) === key);
  }
  if (kind !== 'cards') return values.includes(value) ? value : undefined;
  const unmatched = [...(value as unknown[])];
  const inOrder = values.filter(
    (card) => unmatched.includes(card) && unmatched.splice(unmatched.indexOf(card), 1),
  );
  return unmatched.length === 0 ? inOrder : undefined;
}

export function objectionTo(state: State, me: Seat, move: Move): KitObjection | null {
  const spec = state.setting.moves.get(move.type) as MoveSpec;
  try {
    // The schema has seen to it that no choice is missing.
    return followSteps(state, me, spec, move) as KitObjection | null;
  } catch (error) {
    throw blame(state.setting.definition.id, spec.part, error);
  }
}

/** Follows a move to its first objection, or to the first choice that it lacks. Null if it is whole and legal. */
export function followSteps(
  state: State,
  me: Seat,
  spec: MoveSpec,
  move: Move,
): KitObjection | { choice: Choice; picked: Picked } | null {
  if (!mayMake(state, me, spec)) return { reason: 'not-now', message: OBJECTIONS.notYourTurn };
  const { type, steps } = spec;
  let picked: Picked = {};
  for (const step of steps) {
    if (step.kind === 'test') {
      if (step.passes(state.table, me, picked)) continue;
      return failedTest(state, me, type, step, picked);
    }
    if (move[step.name] === undefined) return { choice: step, picked };
    const offered = step.from(state.table, me, picked);
    if (step.kind === 'number') {
      const range = readRange(offered, step.name);
      if (!isInRange(range, move[step.name])) return outOfRange(range);
      picked = { ...picked, [step.name]: move[step.name] };
      continue;
    }
    const values = valuesOf(state, me, step, offered);
    if (step.count) {
      const range = countRangeOf(step.count(state.table, me, picked));
      const { length } = move[step.name] as unknown[];
      if (length < range[0] || length > range[1]) return wrongCount(range);
    }
    const named = decodeValue(state, step, move[step.name]);
    const value = asOffered(step, values, named);
    if (value === undefined) return notOffered(step, named as CardLike | undefined);
    picked = { ...picked, [step.name]: value };
  }
  return null;
}

/** Reads a move that is known to be legal. */
export function readMove(state: State, me: Seat, spec: MoveSpec, move: Move): Reading {
  const reading: Reading = { picked: {}, chosen: [] };
  const isTold = state.log !== null;
  for (const choice of spec.choices) {
    let value = decodeValue(state, choice, move[choice.name]);
    if (choosesSeveralCards(choice) || (choice.kind === 'card' && isTold)) {
      const given = choice.from(state.table, me, { ...reading.picked });
      // A generator can be read only once.
      const offered = given instanceof LiveZone ? given : listOf(given, choice.name);
      const values = valuesOf(state, me, choice, offered);
      value = asOffered(choice, values, value) ?? value;
      if (isTold) {
        const among = (choice.kind === 'group' ? values.flat() : offered) as LiveZone | CardLike[];
        reading.chosen.push({
          name: choice.name,
          cards: traceCards(
            state,
            me,
            (Array.isArray(value) ? value : [value]) as CardLike[],
            among,
          ),
        });
      }
    }
    reading.picked[choice.name] = value;
  }
  return reading;
}
