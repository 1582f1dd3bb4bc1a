// A game's variables. They are public JSON, which only an action may change.
import { didYouMean } from '../../spelling.js';
import { describe, isRecord, mistake } from '../mistakes.js';

export type Vars = Record<string, unknown>;

/** As a trip through JSON would give it, which turns −0 into 0, but several times as fast. */
function copyOf(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value === 0 ? 0 : value;
  if (Array.isArray(value)) return value.map(copyOf);
  const copy: Vars = { ...value };
  for (const key in copy) copy[key] = copyOf(copy[key]);
  return copy;
}

/** For variables that have passed `checkVars`. */
export const copyVars = (vars: object): Vars => copyOf(vars) as Vars;

/** A copy that throws if it is assigned to, for functions that may only read. */
export function frozenCopy<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return Object.freeze(value.map(frozenCopy)) as Value;
  const copy = { ...value };
  for (const key in copy) copy[key] = frozenCopy(copy[key]);
  return Object.freeze(copy);
}

function isPlain(value: unknown): value is Vars {
  if (!isRecord(value)) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  // An object from another frame has that frame's Object.prototype.
  return prototype === Object.prototype || !Object.getPrototypeOf(prototype ?? {});
}

/** What in the value is not JSON, and where; null if all of it is. */
function faultIn(value: unknown, depth: number): string | null {
  if (
    value === null ||
    typeof value === 'string' ||
    typeof value === 'boolean' ||
    Number.isFinite(value)
  )
    return null;
  if (depth > 30) return ' is nested too deeply';
  if (Array.isArray(value)) {
    for (let index = 0; index < value.length; index++) {
      const fault = faultIn(value[index], depth + 1);
      if (fault) return `.${index}${fault}`;
    }
    return null;
  }
  if (!isPlain(value))
    return ` must be plain JSON, with cards as codes and null for nothing, not ${describe(value)}`;
  for (const key in value) {
    const fault = faultIn(value[key], depth + 1);
    if (fault) return `.${key}${fault}`;
  }
  return null;
}

/** Refuses variables that a view or a position could not carry, or that the game has not declared. */
export function checkVars(vars: Vars, declared: Vars): void {
  const fault = faultIn(vars, 0);
  if (fault) mistake(`vars${fault}`);
  for (const name in vars)
    if (!Object.hasOwn(declared, name))
      mistake(
        `vars.${name} is not declared in the game's vars${didYouMean(name, Object.keys(declared))}`,
      );
  for (const name in declared) if (!(name in vars)) mistake(`vars.${name} is missing`);
}
