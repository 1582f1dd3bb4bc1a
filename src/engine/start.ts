import { isCardGameError, messageOf, requireInteger } from '../errors.js';
import { createRandom } from '../random/random.js';
import { freshSeed, requireSeed, type Seed } from '../random/seed.js';
import { readJson, refuseAt, type Subject } from './input/read.js';
import { copyJson } from './json.js';
import { optionRulesOf, resolveOptions } from './input/options.js';
import type { Emit, MoveContext, Rules } from './rules.js';
import { validate } from './input/schema.js';
import type { EventOf, GameTypes, OptionsOf, PositionInput } from './types.js';

/** All that a game starts from. With its moves, this is the game. */
export interface Start<T extends GameTypes> {
  rules: Rules<T>;
  rulesVersion: number;
  players: number;
  seed: Seed;
  options: OptionsOf<T>;
  position: PositionInput<T> | undefined;
}

/** One run through a game: a module's state, with the random stream as it stands at that state. */
export interface Run<T extends GameTypes> {
  state: T['state'];
  context: MoveContext<EventOf<T>>;
}

const POSITION: Subject = { code: 'invalid-position', name: 'position' };
const RULES: Subject = { code: 'invalid-options', name: 'rules' };
const HOOKS = ['setup', 'turn', 'legalMoves', 'apply', 'result', 'view'] as const;

export const ignoreEvent = (): void => {};

export function requireRules<T extends GameTypes>(rules: Rules<T>): void {
  if (typeof rules?.id !== 'string' || !rules.players)
    refuseAt(RULES, [], 'must have an id and players');
  for (const hook of HOOKS) {
    if (typeof rules[hook] !== 'function') refuseAt(RULES, [hook], 'must be a function');
  }
}

export function refusePosition(): never {
  refuseAt(POSITION, [], 'is not a part of these rules');
}

export function readStart<T extends GameTypes>(
  rules: Rules<T>,
  fields: Record<string, unknown>,
  rulesVersion: number,
  readOptions = resolveOptions,
): Start<T> {
  const { min, max } = rules.players;
  const { players = min === max ? min : undefined, seed = freshSeed(), options, position } = fields;
  requireInteger('players', players, min, max);
  requireSeed('seed', seed);
  return {
    rules,
    rulesVersion,
    players,
    // JSON would turn −0 into 0.
    seed: seed === 0 ? 0 : seed,
    options: readOptions(optionRulesOf(rules), players, options) as OptionsOf<T>,
    position:
      position === undefined ? undefined : (readJson(position, POSITION) as PositionInput<T>),
  };
}

/** Sets the game up afresh. The same start always gives the same state. */
export function startRun<T extends GameTypes>(start: Start<T>, emit: Emit<EventOf<T>>): Run<T> {
  const { rules, rulesVersion, players, options, position } = start;
  const random = createRandom(start.seed);
  const context = { players, options, rulesVersion, random, emit };
  if (position === undefined) return { state: rules.setup(context), context };

  if (!rules.fromPosition) refusePosition();
  const copy = copyJson(position);
  const checked = rules.positionSchema ? validate(rules.positionSchema, copy, POSITION) : copy;
  try {
    return { state: rules.fromPosition(checked as PositionInput<T>, context), context };
  } catch (cause) {
    if (isCardGameError(cause) && ['invalid-position', 'invalid-rules'].includes(cause.code))
      throw cause;
    refuseAt(POSITION, [], `cannot be set up: ${messageOf(cause).replace(/\.$/, '')}`, { cause });
  }
}
