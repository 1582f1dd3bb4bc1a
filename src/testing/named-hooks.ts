import { canCloneSamples } from '../engine/cloning.js';
import type { Rules } from '../engine/rules.js';
import type { GameTypes } from '../engine/types.js';
import { Breach } from './breach.js';

/** What a hook threw, with the hook's name. */
export class HookError extends Error {}

/** The same module, but an error from one of its hooks says which. */
export function withNamedHooks<T extends GameTypes>(rules: Rules<T>): Rules<T> {
  const hooks = Object.entries(rules).filter(([, hook]) => typeof hook === 'function');
  const named = hooks.map(([name, hook]) => [
    name,
    (...args: unknown[]): unknown => {
      try {
        return Reflect.apply(hook, rules, args);
      } catch (error) {
        if (error instanceof Breach) throw error;
        throw new HookError(`threw in ${name}: ${error}`, { cause: error });
      }
    },
  ]);
  // A wrapped clone no longer says which `sample` it is for, so one that search would not use is left out.
  return {
    ...rules,
    ...Object.fromEntries(named),
    ...(!canCloneSamples(rules) && { clone: undefined }),
  };
}

/** The error of a hook that lies behind this one, if there is one. */
export function hookErrorIn(error: unknown): HookError | undefined {
  if (error instanceof HookError) return error;
  return error instanceof Error ? hookErrorIn(error.cause) : undefined;
}
