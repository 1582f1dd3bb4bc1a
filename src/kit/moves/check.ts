// Reads a move against its steps. It takes any legal move, whether or not it is listed.
import type { CardLike, Objection, Seat } from '../../index.js';
import { inWords, labelOfCard } from '../../words/english.js';
import { blame, listOf } from '../mistakes.js';
import type { Announcement } from '../secrets/journal.js';
import { LiveZone } from '../table/live-zone.js';
import type { State } from '../table/state.js';
import {
  choosesSeveralCards,
  rangeOf,
  type Choice,
  type Move,
  type MoveSpec,
  type Picked,
} from './builder.js';
import { codesOf, decodeValue, keyOfCodes, traceCards, valuesOf } from './choices.js';
import { mayMake } from './list.js';

export type Reason = 'not-now' | 'not-offered' | 'wrong-count' | 'broken-rule';

/** A move as its action gets it. Chosen cards are in one fixed order, whichever order the player gave. */
export interface Reading {
  picked: Picked;
  chosen: Announcement['chosen'];
}

function notOffered({ kind, name }: Choice, value: unknown): Objection<Reason> {
  const messages = {
    card: `You cannot choose ${value ? labelOfCard(value as CardLike) : 'that card'}.`,
    cards: 'You cannot choose those cards.',
    group: 'Those cards do not go together.',
    seat: 'You cannot choose that player.',
    zone: 'You cannot choose that place.',
    choose: `That is not a choice for ${inWords(name)}.`,
  };
  return { reason: 'not-offered', message: messages[kind] };
}

function wrongCount([min, max]: [number, number]): Objection<Reason> {
  const range = max <= min ? `${min}` : max === Infinity ? `at least ${min}` : `${min} to ${max}`;
  return {
    reason: 'wrong-count',
    message: `Choose ${range} ${/(^|least )1$/.test(range) ? 'card' : 'cards'}.`,
  };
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

export function objectionTo(state: State, me: Seat, move: Move): Objection<Reason> | null {
  const spec = state.setting.moves.get(move.type) as MoveSpec;
  try {
    // The schema has seen to it that no choice is missing.
    return followSteps(state, me, spec, move) as Objection<Reason> | null;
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
): Objection<Reason> | { choice: Choice; picked: Picked } | null {
  if (!mayMake(state, me, spec)) return { reason: 'not-now', message: 'It is not your turn.' };
  const { type, steps } = spec;
  let picked: Picked = {};
  for (const step of steps) {
    if (step.kind === 'test') {
      if (step.passes(state.table, me, picked)) continue;
      if (step.message !== undefined) return { reason: 'broken-rule', message: step.message };
      return { reason: 'not-now', message: `You cannot ${inWords(type)} now.` };
    }
    if (move[step.name] === undefined) return { choice: step, picked };
    const values = valuesOf(state, me, step, step.from(state.table, me, picked));
    if (step.count) {
      const range = rangeOf(step.count(state.table, me, picked));
      const { length } = move[step.name] as unknown[];
      if (length < range[0] || length > range[1]) return wrongCount(range);
    }
    const named = decodeValue(state, step, move[step.name]);
    const value = asOffered(step, values, named);
    if (value === undefined) return notOffered(step, step.kind === 'card' && named);
    picked = { ...picked, [step.name]: value };
  }
  return null;
}

/** Reads a move that is known to be legal. */
export function readMove(state: State, me: Seat, spec: MoveSpec, move: Move): Reading {
  const reading: Reading = { picked: {}, chosen: [] };
  const isTold = state.journal !== null;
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
          cards: traceCards(state, me, [value].flat() as CardLike[], among),
        });
      }
    }
    reading.picked[choice.name] = value;
  }
  return reading;
}
