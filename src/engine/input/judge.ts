import { CardGameError, isCardGameError } from '../../errors.js';
import type { Refusal } from '../game.js';
import { copyJson, freezeDeep, sameJson, sameShape, withoutNullFields } from '../json.js';
import type { Objection, Rules } from '../rules.js';
import type { GameTypes, Seat } from '../types.js';
import { readJson, type Subject } from './read.js';
import { leavesUnchanged, validate } from './schema.js';

export const MALFORMED: Subject = { code: 'malformed-move', name: 'move' };
const ILLEGAL: Subject = { code: 'illegal-move', name: 'move' };
const REFUSAL_CODES = ['game-over', 'not-your-turn', 'malformed-move', 'illegal-move'];
const CANNOT_JUDGE = 'The rules cannot judge that move.';

/** A move that the rules accept. */
export interface Accepted<Move> {
  /** The engine's own frozen copy. */
  move: Move;
  /** What was given, if the schema converted it into a move that is not listed. */
  given?: unknown;
}

/** What a translation needs of an objection. A verdict has it, and a thrown error has no use for it. */
const translatables = /* @__PURE__ */ new WeakMap<
  CardGameError,
  Pick<Refusal, 'text' | 'params'>
>();

function errorFor({ reason, message, text, params = {} }: Objection<string>): CardGameError {
  const error = new CardGameError('illegal-move', message, reason);
  if (text !== undefined) translatables.set(error, { text, params: copyJson(params) });
  return error;
}

/** Accepts a move, or throws the refusal. */
export function judgeMove<T extends GameTypes>(
  rules: Rules<T>,
  state: T['state'],
  seat: Seat,
  listed: readonly T['move'][],
  input: unknown,
  check = validate,
): Accepted<T['move']> {
  const { moveSchema } = rules;
  const given = readJson(input, moveSchema ? MALFORMED : ILLEGAL);
  const move = moveSchema
    ? copyJson(check(moveSchema, given, MALFORMED))
    : inListedShape(given, listed);
  const match = move === undefined ? undefined : listed.find((other) => sameJson(other, move));

  if (!rules.check || move === undefined) {
    if (match === undefined) throw new CardGameError('illegal-move', 'That move is not legal now.');
    return { move: match };
  }
  const objection = rules.check(state, seat, freezeDeep(move));
  if (objection instanceof Promise) {
    // Left unhandled, its rejection would end the process.
    objection.catch(() => {});
    throw new TypeError('The check hook must not be async.');
  }
  if (objection) throw errorFor(objection);
  if (match !== undefined) return { move: match };
  const readsBack =
    !moveSchema || sameJson(given, move) || leavesUnchanged(moveSchema, move, MALFORMED);
  return readsBack ? { move } : { move, given };
}

/**
 * For a module with no schema: the move with the fields and field types of a listed one, or
 * undefined if it has others. So the module's `check` never sees a shape that it was not written for.
 */
function inListedShape(move: unknown, listed: readonly unknown[]): unknown {
  if (listed.some((model) => sameShape(model, move))) return move;
  // Null and an absent field are the same thing to many stores and transports.
  const bare = withoutNullFields(move);
  const match = listed.find((model) => sameJson(withoutNullFields(model), bare));
  if (match !== undefined) return match;
  return listed.some((model) => sameShape(model, bare)) ? bare : undefined;
}

/** The refusal for whatever was thrown while a move was judged. A hook that throws has refused it. */
export function asRefusalError(thrown: unknown): CardGameError {
  if (isCardGameError(thrown) && REFUSAL_CODES.includes(thrown.code)) return thrown;
  // Any other error's text was not written for players, and might tell a secret.
  const message = isCardGameError(thrown) ? thrown.message : CANNOT_JUDGE;
  return new CardGameError('illegal-move', message, undefined, { cause: thrown });
}

/** The same refusal as `check` gives it. */
export function refusalOf(thrown: unknown): Refusal {
  const error = asRefusalError(thrown);
  const { code, reason, message: inFull, cause } = error;
  // A verdict goes to a player, and the text of a mistake in the rules may name hidden cards.
  const message = isCardGameError(cause) && cause.code === 'invalid-rules' ? CANNOT_JUDGE : inFull;
  return {
    ok: false,
    code: code as Refusal['code'],
    ...(reason !== undefined && { reason }),
    message,
    ...translatables.get(error),
  };
}
