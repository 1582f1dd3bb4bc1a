import type { Rules } from './rules.js';
import type { GameTypes } from './types.js';

/**
 * Whether the module has a `clone` that can copy its samples. Each of our own clones names the `sample` that it was
 * written for, since a module that replaces only `sample` may put more in its states than the clone would copy.
 */
export function canCloneSamples<T extends GameTypes>({
  clone,
  sample,
}: Pick<Rules<T>, 'clone' | 'sample'>): boolean {
  if (typeof clone !== 'function') return false;
  return !('~sample' in clone) || clone['~sample'] === sample;
}
