// The chain that describes a move, and what it leaves for the rest of the kit: a list of steps.
import type { Seat } from '../../index.js';
import type { AnyDefinition } from '../definition.js';
import { describe, isRecord, mistake } from '../mistakes.js';
import { SharedMoves } from './shared-moves.js';

/** A move as JSON. */
export type Move = { type: string } & Record<string, unknown>;

/** The choices so far, as the game's functions get them. */
export type Picked = Record<string, unknown>;

type AuthorFunction = (t: never, me: Seat, picked: Picked) => unknown;

export interface Choice {
  kind: 'card' | 'cards' | 'group' | 'seat' | 'zone' | 'choose';
  name: string;
  from: AuthorFunction;
  /** Only for `cards`. */
  count?: AuthorFunction;
}

export interface Test {
  kind: 'test';
  passes: AuthorFunction;
  /** A `rule` has one, and a `when` has none. */
  message?: string;
}

interface Parts {
  steps: readonly (Choice | Test)[];
  isOutOfTurn: boolean;
  isSealed: boolean;
}

export interface MoveSpec extends Parts {
  type: string;
  /** For errors, as in `move "play"`. */
  part: string;
  choices: readonly Choice[];
  action: AuthorFunction;
  /** Null for a move that chooses several cards, of which there are too many to keep. */
  shared: SharedMoves | null;
}

export const choosesSeveralCards = ({ kind }: Choice): boolean =>
  kind === 'cards' || kind === 'group';

function requireFunction(value: unknown, step: string): AuthorFunction {
  if (typeof value !== 'function') mistake(`.${step} needs a function, not ${describe(value)}`);
  return value as AuthorFunction;
}

function ruleStep(message: unknown, test: unknown): Test {
  if (typeof message !== 'string') mistake(`.rule needs a message first, not ${describe(message)}`);
  return { kind: 'test', passes: requireFunction(test, 'rule'), message };
}

/** The least and the most cards of a `count`. */
export function rangeOf(count: unknown): [min: number, max: number] {
  const [min, max, ...rest] = (Array.isArray(count) ? count : [count, count]) as number[];
  const isRange =
    Number.isInteger(min) &&
    (min as number) >= 0 &&
    (Number.isInteger(max) || max === Infinity) &&
    rest.length === 0;
  if (!isRange)
    mistake(
      `the count of .cards must be a whole number or [min, max], not ${Array.isArray(count) ? `[${count.join(', ')}]` : describe(count)}`,
    );
  return [min as number, max as number];
}

class Chain {
  readonly #parts: Parts;

  constructor(parts: Parts = { steps: [], isOutOfTurn: false, isSealed: false }) {
    this.#parts = parts;
  }

  when(test: unknown): Chain {
    return this.#then({ kind: 'test', passes: requireFunction(test, 'when') });
  }

  rule(message: unknown, test: unknown): Chain {
    return this.#then(ruleStep(message, test));
  }

  outOfTurn(): Chain {
    return new Chain({ ...this.#parts, isOutOfTurn: true });
  }

  sealed(): Chain {
    return new Chain({ ...this.#parts, isSealed: true });
  }

  card(name: unknown, from: unknown): Chain {
    return this.#choice('card', name, from);
  }

  cards(name: unknown, count: unknown, from: unknown): Chain {
    if (typeof count === 'function')
      return this.#choice('cards', name, from, count as AuthorFunction);
    const [min, max] = rangeOf(count);
    if (min > max) mistake(`the choice ${describe(name)} asks for ${min} to ${max} cards`);
    return this.#choice('cards', name, from, () => [min, max]);
  }

  group(name: unknown, from: unknown): Chain {
    return this.#choice('group', name, from);
  }

  seat(name: unknown, from: unknown): Chain {
    return this.#choice('seat', name, from);
  }

  zone(name: unknown, from: unknown): Chain {
    return this.#choice('zone', name, from);
  }

  choose(name: unknown, from: unknown): Chain {
    return this.#choice('choose', name, Array.isArray(from) ? () => from : from);
  }

  do(action: unknown): FinishedChain {
    return new FinishedChain(this.#parts, requireFunction(action, 'do'));
  }

  #choice(kind: Choice['kind'], name: unknown, from: unknown, count?: AuthorFunction): Chain {
    if (typeof name !== 'string' || name === 'type' || name in Object.prototype) {
      mistake(`a choice cannot be named ${describe(name)}`);
    }
    if (this.#parts.steps.some((step) => step.kind !== 'test' && step.name === name)) {
      mistake(`a move has two choices named ${describe(name)}`);
    }
    return this.#then({ kind, name, from: requireFunction(from, kind), count });
  }

  #then(step: Choice | Test): Chain {
    return new Chain({ ...this.#parts, steps: [...this.#parts.steps, step] });
  }
}

class FinishedChain {
  readonly parts: Parts;
  readonly action: AuthorFunction;

  constructor(parts: Parts, action: AuthorFunction) {
    this.parts = parts;
    this.action = action;
  }

  withRule(message: unknown, test: unknown): FinishedChain {
    return new FinishedChain(
      { ...this.parts, steps: [...this.parts.steps, ruleStep(message, test)] },
      this.action,
    );
  }
}

/** A definition's moves, by name. */
export function readMoves(definition: AnyDefinition): Map<string, MoveSpec> {
  const chains: unknown = definition.moves(new Chain() as never);
  if (!isRecord(chains) || Object.keys(chains).length === 0)
    mistake('moves must give an object with at least one move');
  const specs = Object.entries(chains).map(([type, chain]): [string, MoveSpec] => {
    const part = `move ${describe(type)}`;
    if (!(chain instanceof FinishedChain))
      mistake(`the ${part} must be a chain that ends with .do`);
    const { parts, action } = chain;
    if (parts.isSealed && parts.isOutOfTurn)
      mistake(`the ${part} cannot be both sealed and outOfTurn`);
    const choices = parts.steps.filter((step) => step.kind !== 'test');
    const shared = choices.some(choosesSeveralCards) ? null : new SharedMoves();
    return [type, { ...parts, type, part, choices, action, shared }];
  });
  return new Map(specs);
}
