// A game's variables. They are public JSON, which only an action may change.
import { didYouMean } from '../../spelling.js';
import { describe, isRecord, mistake } from '../mistakes.js';

export type Vars = Record<string, unknown>;

export const copyVars = (vars: object): Vars => JSON.parse(JSON.stringify(vars)) as Vars;

/** A copy that throws if it is assigned to, for functions that may only read. */
export function frozenCopy<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return Object.freeze(value.map(frozenCopy)) as Value;
  const copy = { ...value };
  for (const key in copy) copy[key] = frozenCopy(copy[key]);
  return Object.freeze(copy);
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
  const isPlain = isRecord(value) && !Object.getPrototypeOf(Object.getPrototypeOf(value) ?? {});
  if (!isPlain && !Array.isArray(value))
    return ` must be plain JSON, with cards as codes and null for nothing, not ${describe(value)}`;
  if (depth > 30) return ' is nested too deeply';
  for (const key of Array.isArray(value) ? value.keys() : Object.keys(value as object)) {
    const fault = faultIn((value as Vars)[key], depth + 1);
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
