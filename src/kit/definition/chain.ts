// The chain that describes a move.
import { didYouMean } from '../../spelling.js';
import { placeholdersIn } from '../../words/placeholders.js';
import { describe, isRecord, mistake } from '../mistakes.js';
import type { AnyDefinition } from '../types/definition.js';
import {
  choosesSeveralCards,
  countRangeOf,
  type AuthorFunction,
  type Choice,
  type MoveSpec,
  type Parts,
  type Test,
} from './move-spec.js';
import { readRange } from './numbers.js';
import { SharedMoves } from './shared-moves.js';

function requireFunction(value: unknown, step: string): AuthorFunction {
  if (typeof value !== 'function') mistake(`.${step} needs a function, not ${describe(value)}`);
  return value as AuthorFunction;
}

/**
 * A range says exactly which numbers are legal, so that they need not be tried one by one. A test that read the number
 * could refuse some of them, so it gets a `picked` in which that throws.
 */
function blindToNumbers(test: AuthorFunction, { steps }: Parts): AuthorFunction {
  const numbers = steps.filter((step) => step.kind === 'number') as Choice[];
  if (numbers.length === 0) return test;
  const traps = Object.fromEntries(
    numbers.map(({ name }) => [
      name,
      {
        get: () =>
          mistake(
            `a when or a rule may not read the number ${describe(name)}. Narrow its range instead`,
          ),
      },
    ]),
  );
  return (t, me, picked) =>
    test(
      t,
      me,
      Object.defineProperties({}, { ...Object.getOwnPropertyDescriptors(picked), ...traps }),
    );
}

function ruleStep(given: unknown, test: unknown, before: Parts): Test {
  const [message, params] = Array.isArray(given) ? (given as unknown[]) : [given];
  if (typeof message !== 'string') mistake(`.rule needs a message first, not ${describe(message)}`);
  const passes = blindToNumbers(requireFunction(test, 'rule'), before);
  if (!Array.isArray(given)) return { kind: 'test', passes, message };

  const rule = `the rule ${describe(message)}`;
  if (typeof params !== 'function')
    mistake(`${rule} needs a function that gives its params, not ${describe(params)}`);
  if (placeholdersIn(message.replace(/\{\w+\}/g, ''))?.length !== 0)
    mistake(`${rule} may have only plain places, such as {name}`);
  return {
    kind: 'test',
    passes,
    message,
    params: blindToNumbers(params as AuthorFunction, before),
  };
}

class Chain {
  readonly #parts: Parts;

  constructor(
    parts: Parts = { steps: [], isOutOfTurn: false, isSealed: false, isLastResort: false },
  ) {
    this.#parts = parts;
  }

  when(test: unknown): Chain {
    return this.#then({
      kind: 'test',
      passes: blindToNumbers(requireFunction(test, 'when'), this.#parts),
    });
  }

  rule(message: unknown, test: unknown): Chain {
    return this.#then(ruleStep(message, test, this.#parts));
  }

  outOfTurn(): Chain {
    return new Chain({ ...this.#parts, isOutOfTurn: true });
  }

  sealed(): Chain {
    return new Chain({ ...this.#parts, isSealed: true });
  }

  lastResort(): Chain {
    return new Chain({ ...this.#parts, isLastResort: true });
  }

  card(name: unknown, from: unknown): Chain {
    return this.#choice('card', name, from);
  }

  cards(name: unknown, count: unknown, from: unknown): Chain {
    if (typeof count === 'function')
      return this.#choice('cards', name, from, count as AuthorFunction);
    const [min, max] = countRangeOf(count);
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

  number(name: unknown, range: unknown): Chain {
    if (typeof range === 'function') return this.#choice('number', name, range);
    const fixed = readRange(range, String(name));
    return this.#choice('number', name, () => fixed);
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
      { ...this.parts, steps: [...this.parts.steps, ruleStep(message, test, this.parts)] },
      this.action,
    );
  }
}

/** What `moves` gives. Without a compiler, a misspelt step shows only as a call of something that is no function. */
function chainsOf(definition: AnyDefinition): unknown {
  try {
    return definition.moves(new Chain() as never);
  } catch (error) {
    const [, name] = /\.(\w+) is not a function/.exec(String(error)) ?? [];
    const steps = [Chain, FinishedChain].flatMap(({ prototype }) =>
      Object.getOwnPropertyNames(prototype),
    );
    const hint = steps.includes(name as string) ? '' : didYouMean(name, steps);
    if (hint) mistake(`moves calls .${name}, which is not a step of a move${hint}`);
    throw error;
  }
}

/** A definition's moves, by name. */
export function readMoves(definition: AnyDefinition): Map<string, MoveSpec> {
  const chains = chainsOf(definition);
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
