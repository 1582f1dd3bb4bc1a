// The options that a table gets when a stranger has chosen them. Nothing here deals, so a huge number costs nothing.
import {
  OPTIONS,
  resolveOptions,
  type AnyOptionRules,
  type Options,
} from '../../../engine/input/options.js';
import { refuseAt } from '../../../engine/input/read.js';
import { copyJson, isPlainObject, sameJson } from '../../../engine/json.js';
import { givenOptionsOf, loadOptions } from '../../../engine/saves/saved-options.js';
import { isCardGameError } from '../../../index.js';

const largestIn = (value: unknown): number =>
  typeof value === 'object'
    ? Math.max(0, ...Object.values(value ?? {}).map(largestIn))
    : Math.abs(Number(value)) || 0;

/** A game that checks no option could be asked for a million packs. */
function requireModest({ schema, fit, defaults }: AnyOptionRules, options: Options): void {
  if (schema || fit) return;
  for (const [name, value] of Object.entries(options)) {
    const most = 10 * Math.max(1, largestIn(defaults[name]));
    if (Object.hasOwn(defaults, name) && largestIn(value) > most)
      refuseAt(OPTIONS, [name], `may be ${most} at most on this server`);
  }
}

/** The values that the game's `forStrangers` puts in place of some of these. */
function changesTo(rules: AnyOptionRules, options: Options): Options {
  if (!rules.forStrangers) return {};
  const allowed = rules.forStrangers(options);
  if (!isPlainObject(allowed)) throw new TypeError('options.forStrangers must return the options.');
  return Object.fromEntries(
    Object.entries(copyJson(allowed)).filter(([name, value]) => !sameJson(value, options[name])),
  );
}

/** Undefined if the options are refused. */
function unlessRefused(read: () => Options): Options | undefined {
  try {
    return read();
  } catch (error) {
    if (isCardGameError(error) && error.code !== 'invalid-rules') return undefined;
    throw error;
  }
}

/**
 * `fit` may refuse a game only because it lacks a limit that `forStrangers` would have set, such as a match that nothing
 * but a number of rounds can end. So this gives the stranger's options with the limits of the game's defaults.
 */
function withUsualLimits(rules: AnyOptionRules, players: number, given: Options): Options {
  const limits = unlessRefused(() => changesTo(rules, resolveOptions(rules, players, {}))) ?? {};
  const filled = { ...given };
  for (const [name, limit] of Object.entries(limits)) filled[name] ??= limit;
  return filled;
}

/** Checks options as those of a save, whose values a schema has converted already. They must also load again. */
function asConverted(rules: AnyOptionRules, players: number, converted: Options): Options {
  const options = loadOptions(rules, players, converted);
  return loadOptions(rules, players, options, givenOptionsOf(rules, players, options));
}

/** Like `resolveOptions`, but gives only options that the game's `forStrangers` leaves as they are. */
export function resolveForStranger(
  rules: AnyOptionRules,
  players: number,
  input: Options,
): Options {
  requireModest(rules, input);
  const isPlayable = unlessRefused(() => resolveOptions(rules, players, input));
  const given = isPlayable ? input : withUsualLimits(rules, players, input);
  const chosen = resolveOptions(rules, players, given);
  const changes = changesTo(rules, chosen);
  const names = Object.keys(changes);
  if (names.length === 0) return chosen;

  // The changes go through the schema and `fit`, either of which may make something else of them.
  const isAsAllowed = (options: Options): boolean =>
    names.every((name) => sameJson(options[name], changes[name])) &&
    sameJson(changesTo(rules, options), {});
  const asGiven = (): Options => resolveOptions(rules, players, { ...given, ...changes });
  for (const read of [asGiven, () => asConverted(rules, players, { ...chosen, ...changes })]) {
    const options = unlessRefused(read);
    if (options && isAsAllowed(options)) return options;
  }
  // If the schema or `fit` objects, its own words say most.
  asGiven();
  refuseAt(OPTIONS, names.slice(0, 1), 'cannot have that value on this server');
}
