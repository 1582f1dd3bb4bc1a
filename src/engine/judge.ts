import { CardGameError, isCardGameError } from '../errors.js';
import { readJson, type Subject } from './input.js';
import { copyJson, freezeDeep, sameJson, sameShape } from './json.js';
import type { Rules } from './rules.js';
import { validate } from './schema.js';
import type { GameTypes, Seat } from './types.js';

const MALFORMED: Subject = { code: 'malformed-move', name: 'move' };
const ILLEGAL: Subject = { code: 'illegal-move', name: 'move' };

/** The engine's own frozen copy of a move that the rules accept. Throws the refusal otherwise. */
export function judgeMove<T extends GameTypes>(
  rules: Rules<T>,
  state: T['state'],
  seat: Seat,
  listed: readonly T['move'][],
  input: unknown,
): T['move'] {
  const { moveSchema } = rules;
  const json = readJson(input, moveSchema ? MALFORMED : ILLEGAL);
  const move = moveSchema ? copyJson(validate(moveSchema, json, MALFORMED)) : json;

  // Without a schema, the module's check is shielded from shapes that it was not written for.
  if (rules.check && (moveSchema || listed.some((model) => sameShape(model, move)))) {
    const objection = rules.check(state, seat, freezeDeep(move));
    if (objection) throw new CardGameError('illegal-move', objection.message, objection.reason);
    return listed.find((candidate) => sameJson(candidate, move)) ?? move;
  }
  const match = listed.find((candidate) => sameJson(candidate, move));
  if (match === undefined) throw new CardGameError('illegal-move', 'That move is not legal now.');
  return match;
}

/** A thrown refusal as `check` gives it. A hook that throws has refused the move too. */
export function refusalOf(error: unknown): { code: string; reason?: string; message: string } {
  if (!isCardGameError(error))
    return { code: 'illegal-move', message: 'The rules cannot judge that move.' };
  const { code, reason, message } = error;
  return reason === undefined ? { code, message } : { code, reason, message };
}
