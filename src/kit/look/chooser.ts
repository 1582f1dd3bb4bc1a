// Finds what a half-made move needs next, from what the player sees now and the moves that they were sent.
import type { Objection, Seat } from '../../index.js';
import { keyOf } from '../../look/places.js';
import type { Choice, Move } from '../definition/move-spec.js';
import type { Moment } from '../display/types.js';
import { keyOfCodes } from '../moves/choices.js';
import { legalMoves } from '../moves/list.js';
import { nextChoice } from '../moves/next-choice.js';
import { guessFromSight } from '../play/in-sight.js';
import type { State } from '../state/state.js';
import type { KitChoice } from '../types/moves.js';
import type { ZonePlace } from '../types/table.js';

export type Chooser = (begun: Move) => KitChoice | Objection<string> | null;

export function isSame(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b)) return keyOfCodes(a) === keyOfCodes(b);
  const arePlaces = typeof a === 'object' && typeof b === 'object' && a !== null && b !== null;
  return arePlaces ? keyOf(a as ZonePlace) === keyOf(b as ZonePlace) : a === b;
}

/** The listed moves that begin so. Not every number is listed, so numbers are not compared. */
export function listedLike({ setting, legalMoves: listed }: Moment, begun: Move): Move[] {
  const made = (setting.moves.get(begun.type)?.choices ?? []).filter(
    ({ kind, name }) => kind !== 'number' && begun[name] !== undefined,
  );
  return listed.filter(
    (move) => move.type === begun.type && made.every(({ name }) => isSame(move[name], begun[name])),
  );
}

function choiceAmong({ kind, name }: Choice, moves: readonly Move[]): KitChoice {
  const values = [
    ...new Map(moves.map((move) => [JSON.stringify(move[name]), move[name]])).values(),
  ];
  if (kind !== 'number') return { kind: kind === 'cards' ? 'group' : kind, name, values };
  const [min, max] = [Math.min(...(values as number[])), Math.max(...(values as number[]))];
  return { kind, name, values, range: { min, max, step: 1, suggest: values as number[] } };
}

/** Goes by the listed moves alone, and so cannot say why another is refused. */
const fromList =
  (at: Moment): Chooser =>
  (begun) => {
    const moves = listedLike(at, begun);
    if (moves.length === 0)
      return { reason: 'not-offered', message: 'That move is not legal now.' };
    const next = at.setting.moves
      .get(begun.type)
      ?.choices.find(({ name }) => begun[name] === undefined);
    return next ? choiceAmong(next, moves) : null;
  };

/** Any guess at the hidden cards gives the seat's real moves, unless a rule goes by a card that it only remembers. */
function fittingGuess({ setting, view, seat, legalMoves: real }: Moment): State | null {
  try {
    const guess = guessFromSight(setting, view);
    const guessed = legalMoves(guess, seat as Seat);
    return JSON.stringify(guessed) === JSON.stringify(real) ? guess : null;
  } catch {
    return null;
  }
}

const guesses = /* @__PURE__ */ new WeakMap<object, State | null>();

/** For a seat that has moves. */
export function chooserFor(at: Moment): Chooser {
  const { view, seat } = at;
  const guess = guesses.has(view) ? guesses.get(view) : fittingGuess(at);
  if (Object.isFrozen(view)) guesses.set(view, guess ?? null);
  return guess ? (begun) => nextChoice(guess, seat as Seat, begun) : fromList(at);
}
