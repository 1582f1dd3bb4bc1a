import type { GameTypes, Rules } from '../../index.js';
import type { Look } from '../../look/types.js';
import { refuse } from '../settings.js';
import { kitLook } from '../../kit/look/kit-look.js';
import { plainLook } from './plain.js';

/**
 * The look that a table gives a rule module. A kit game's follows from its `display`, its zones and its choices. Any other module gets a
 * plain one, with its view as text and a button for each move. Spread it to change a part.
 *
 * @throws A `CardGameError`, `invalid-options`, if it is not given a rule module.
 */
export function lookOf<T extends GameTypes>(rules: Rules<T>): Look<T> {
  if (typeof rules?.id !== 'string' || typeof rules.apply !== 'function')
    refuse('rules', 'must be a rule module');
  const look =
    'nextChoice' in rules ? kitLook(rules) : plainLook(rules as unknown as Rules<GameTypes>);
  return { ...look, games: [rules] } as unknown as Look<T>;
}
