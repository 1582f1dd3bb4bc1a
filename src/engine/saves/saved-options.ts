// How options go into a save and come out of it, so that the loaded game has exactly the same ones.
//
// An option that a save lacks gets its default, since the module may have gained it after the save
// was written. But some stores drop values that are null or empty, and there the default would give
// another game. So an option is either in the module's `inEverySave`, and its loss is refused, or a
// copy of the options is kept as text, which no store takes apart.
import {
  OPTIONS,
  fillIn,
  givesAgain,
  resolveOptions,
  unconverted,
  withoutAbsent,
  type AnyOptionRules,
  type Options,
} from '../input/options.js';
import { readJson, refuseAt } from '../input/read.js';
import { validate, validateSaved } from '../input/schema.js';
import { isPlainObject, sameJson } from '../json.js';
import { SAVE } from './limits.js';
import { parseSaveText } from './save-text.js';

/** Whether a store could drop this value or a part of it. */
function couldBeDropped(value: unknown): boolean {
  if (typeof value !== 'object') return false;
  const parts = Object.values(value ?? {});
  return parts.length === 0 || parts.some(couldBeDropped);
}

/** The save's `givenOptions`, if it needs them. */
export function givenOptionsOf(
  rules: AnyOptionRules,
  players: number,
  options: Options,
): string | undefined {
  const given = unconverted(options);
  const wouldBeConverted = given !== options && !givesAgain(rules, players, options, options);
  const couldBeLost = Object.entries(options).some(
    ([key, value]) =>
      couldBeDropped(value) &&
      !sameJson(value, rules.defaults[key]) &&
      !rules.inEverySave?.includes(key),
  );
  return wouldBeConverted || couldBeLost ? JSON.stringify(given) : undefined;
}

/** The options of the game that a save holds. */
export function loadOptions(
  rules: AnyOptionRules,
  players: number,
  saved: unknown,
  givenOptions?: string,
): Options {
  const fields = readJson(saved, OPTIONS);
  if (!isPlainObject(fields)) refuseAt(SAVE, ['options'], 'must be an object');
  const present = withoutAbsent(rules, rules.defaults, fields);
  // A save that was written by hand may name a preset in place of its values.
  const required = 'preset' in present ? [] : rules.inEverySave;
  const lost = required?.find((key) => !Object.hasOwn(present, key));
  if (lost !== undefined) refuseAt(SAVE, ['options', lost], 'is missing');

  if (givenOptions === undefined) {
    return fillIn(rules, players, present, (schema, merged) => ({
      // A default that the save lacks has not been through the schema yet.
      ...(validate(schema, merged, OPTIONS) as Options),
      ...only(Object.keys(present), validateSaved(schema, merged, OPTIONS) as Options),
    }));
  }

  const options = resolveOptions(rules, players, parseSaveText(givenOptions));
  const changed = Object.keys(present).find((key) => !sameJson(present[key], options[key]));
  if (changed !== undefined) {
    refuseAt(SAVE, ['options', changed], 'does not agree with save.givenOptions');
  }
  return options;
}

const only = (keys: readonly string[], options: Options): Options =>
  Object.fromEntries(Object.entries(options).filter(([key]) => keys.includes(key)));
