import { quote } from '../../errors.js';
import { didYouMean } from '../../spelling.js';
import { copyJson, freezeDeep, jsonType, sameJson, toFrozen } from '../json.js';
import type { OptionRules } from '../rules.js';
import { TYPE_NAMES, mustBe, oneOf, type TypeName } from './phrases.js';
import { readJson, refuseAt, refuseKey, requireType, type Subject } from './read.js';
import { objectsToField, validate } from './schema.js';

export type Options = Record<string, unknown>;
export type AnyOptionRules = OptionRules<Options, string>;

export const OPTIONS: Subject = { code: 'invalid-options', name: 'options' };
const NO_OPTIONS: AnyOptionRules = { defaults: {} };

export const optionRulesOf = (rules: { options?: object }): AnyOptionRules =>
  (rules.options ?? NO_OPTIONS) as AnyOptionRules;

/** Programs make game after game with the same options, so the last set is not checked again. */
const lastResolved = /* @__PURE__ */ new WeakMap<
  AnyOptionRules,
  { players: number; given: unknown; options: Options }
>();

/**
 * For options that the module converted, such as minutes to seconds: the full set of values that
 * gives those options again.
 */
const unconvertedByOptions = /* @__PURE__ */ new WeakMap<object, Options>();

/** What must be given to get these options. Unless the schema converts values, it is the options. */
export const unconverted = (options: object): Options =>
  unconvertedByOptions.get(options) ?? (options as Options);

/** The options that a user gave, checked, filled in and frozen. */
export function resolveOptions(rules: AnyOptionRules, players: number, input: unknown): Options {
  // A game's own `options` may be passed to a new game, and must not be converted a second time.
  const given = readJson(unconverted(input ?? {}), OPTIONS);
  const last = lastResolved.get(rules);
  if (last?.players === players && sameJson(last.given, given)) return last.options;

  const options = fillIn(rules, players, given, validate);
  // A `fit` that works on its own result, as by multiplying by the players, needs the first values again.
  if (rules.fit && !givesAgain(rules, players, unconverted(options), options)) {
    unconvertedByOptions.set(options, given as Options);
  }
  lastResolved.set(rules, { players, given, options });
  return options;
}

/** Whether these values, given to a game, would come out as these options. */
export function givesAgain(
  rules: AnyOptionRules,
  players: number,
  given: Options,
  options: Options,
): boolean {
  try {
    return sameJson(fillIn(rules, players, copyJson(given), validate), options);
  } catch {
    return false;
  }
}

/** Lays the overrides on the preset and the defaults, and has the module check and fit them. */
export function fillIn(
  rules: AnyOptionRules,
  players: number,
  given: unknown,
  check: typeof validate,
): Options {
  if (jsonType(given) !== 'object') refuseAt(OPTIONS, [], mustBe(TYPE_NAMES.object, given));
  const { preset: presetName, ...named } = given as Options & { preset?: string | null };
  const preset = presetName ?? undefined;
  const base = { ...rules.defaults, ...presetValues(rules, preset) };
  const overrides = withoutAbsent(rules, base, named);

  const merged = { ...base, ...overrides };
  if (!rules.schema) requireTypesOf(rules.defaults, overrides);
  const checked = rules.schema ? (check(rules.schema, merged, OPTIONS) as Options) : merged;
  const fitted = rules.fit?.(checked, { players, preset, overrides }) ?? checked;
  const options = toFrozen(freezeDeep(copyJson(fitted)));

  const converted = Object.keys(checked).filter((key) => !sameJson(checked[key], merged[key]));
  if (converted.length > 0) {
    const originals = Object.fromEntries(converted.map((key) => [key, merged[key]]));
    unconvertedByOptions.set(options, copyJson({ ...options, ...originals }));
  }
  return options;
}

function presetValues({ presets = {} }: AnyOptionRules, preset: string | undefined): Options {
  if (preset === undefined) return {};
  const names = Object.keys(presets);
  if (names.includes(preset)) return presets[preset] as Options;
  const problem =
    names.length > 0
      ? mustBe(oneOf(names), preset)
      : `cannot be ${quote(preset)}: this game has no presets`;
  refuseAt(OPTIONS, ['preset'], problem + didYouMean(preset, names));
}

/** Leaves out each override that is null, unless null is a value of that option. */
export function withoutAbsent(rules: AnyOptionRules, base: Options, overrides: Options): Options {
  const takesNull = (key: string): boolean =>
    rules.defaults[key] === null ||
    (rules.schema !== undefined &&
      Object.hasOwn(base, key) &&
      !objectsToField(rules.schema, { ...base, [key]: null }, key, OPTIONS));
  return Object.fromEntries(
    Object.entries(overrides).filter(([key, value]) => value !== null || takesNull(key)),
  );
}

function requireTypesOf(defaults: Options, overrides: Options): void {
  for (const [key, value] of Object.entries(overrides)) {
    if (!Object.hasOwn(defaults, key)) refuseKey(OPTIONS, [], key, Object.keys(defaults));
    requireType(key, value, jsonType(defaults[key]) as TypeName, OPTIONS);
  }
}
