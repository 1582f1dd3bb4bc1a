import { quote } from '../errors.js';
import { readJson, refuseAt, type Subject } from './input.js';
import { copyJson, freezeDeep, jsonType, sameJson, toConstant } from './json.js';
import type { OptionRules } from './rules.js';
import { validate } from './schema.js';

type Options = Record<string, unknown>;
type AnyOptionRules = OptionRules<Options, string>;

const OPTIONS: Subject = { code: 'invalid-options', name: 'options' };
const NO_OPTIONS: AnyOptionRules = { defaults: {} };

/** Programs make game after game with the same options, so the last set is not checked again. */
const lastResolved = /* @__PURE__ */ new WeakMap<
  object,
  { players: number; given: unknown; options: Options }
>();

/** The options that a user gave, checked, filled in and frozen. */
export function resolveOptions(
  optionRules: object | undefined,
  players: number,
  input: unknown,
): Options {
  const rules = (optionRules ?? NO_OPTIONS) as AnyOptionRules;
  const given = readJson(input === undefined ? {} : input, OPTIONS);
  const last = lastResolved.get(rules);
  if (last?.players === players && sameJson(last.given, given)) return last.options;

  const options = toConstant(freezeDeep(copyJson(merge(rules, players, given))));
  lastResolved.set(rules, { players, given, options });
  return options;
}

function merge(rules: AnyOptionRules, players: number, given: unknown): Options {
  const { defaults, presets = {}, schema } = rules;
  if (jsonType(given) !== 'object') refuseAt(OPTIONS, [], 'must be an object');
  const { preset, ...overrides } = given as Options & { preset?: string };
  const names = Object.keys(presets);
  if (preset !== undefined && !names.includes(preset)) {
    const choice = names.join(', ') || 'none';
    refuseAt(OPTIONS, ['preset'], `cannot be ${quote(preset)}: this game has ${choice}`);
  }

  const merged = { ...defaults, ...(preset === undefined ? {} : presets[preset]), ...overrides };
  if (!schema) requireTypesOf(defaults, overrides);
  const options = schema ? (validate(schema, merged, OPTIONS) as Options) : merged;
  return rules.fit?.(options, { players, preset, overrides }) ?? options;
}

function requireTypesOf(defaults: Options, overrides: Options): void {
  for (const [key, value] of Object.entries(overrides)) {
    if (!Object.hasOwn(defaults, key)) refuseAt(OPTIONS, [key], 'is not a known key');
    const expected = jsonType(defaults[key]);
    if (jsonType(value) !== expected) {
      refuseAt(OPTIONS, [key], `cannot be ${quote(value)}: expected ${expected}`);
    }
  }
}
