// What `checkRules` asks of a kit game, and could not find out through the hooks that any module has.
import type { Objection, Random, Seat } from '../../index.js';
import type { Move, MoveSpec } from '../definition/move-spec.js';
import { numberAt, sizeOf } from '../definition/numbers.js';
import { refusalsByRules } from '../moves/list.js';
import { nextChoice } from '../moves/next-choice.js';
import type { State } from '../state/state.js';

export interface Audit<AnyState = State, AnyMove = Move> {
  moveNames: string[];
  ruleMessages: string[];
  refusalsByRules(state: AnyState, seat: Seat): Objection<string>[];
  /** Whether a move chooses a number, and so need not be listed. */
  hasNumber(move: AnyMove): boolean;
  /** A listed move with any of the numbers that its ranges offer. A later choice may not fit those. */
  withAnyNumbers(state: AnyState, seat: Seat, move: AnyMove, random: Random): AnyMove;
}

export function auditOf(moves: ReadonlyMap<string, MoveSpec>): Audit {
  const choicesOf = (move: Move): MoveSpec['choices'] => moves.get(move?.type)?.choices ?? [];
  return {
    moveNames: [...moves.keys()],
    ruleMessages: [...moves.values()].flatMap(({ steps }) =>
      steps.flatMap((step) => (step.kind === 'test' ? (step.message ?? []) : [])),
    ),
    refusalsByRules,
    hasNumber: (move) => choicesOf(move).some(({ kind }) => kind === 'number'),
    withAnyNumbers(state, seat, listed, random) {
      const move: Move = { type: listed.type };
      for (const { kind, name } of choicesOf(listed)) {
        const next = kind === 'number' ? nextChoice(state, seat, move) : null;
        const range = next && 'range' in next ? next.range : undefined;
        move[name] = range
          ? numberAt(range, Math.floor(random.next() * sizeOf(range)))
          : listed[name];
      }
      return move;
    },
  };
}
