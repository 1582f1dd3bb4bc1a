// What a form's choices come to: the value that each option will have, and what is wrong.
import { unconverted } from '../../engine/input/options.js';
import { sameJson } from '../../engine/json.js';
import type { Words } from '../../index.js';
import type { OptionWords } from '../../words/words.js';
import { deal, inPlayersWords, presetOptions } from '../games/deal.js';
import type { Setup } from '../games/link.js';
import type { Say } from '../language.js';

type Options = Record<string, unknown>;
type FormWords = Pick<Words, 'options'>;

export interface FormOutcome {
  /** Each option as it will be played; or as the player left it, if that cannot be played. */
  values: Options;
  /** The options that the player has not set, and that have changed because of those that they have. */
  following: string[];
  /** By option. One that belongs to no option is under the empty name. */
  problems: Map<string, string>;
}

/** Only a game knows what it makes of its options, such as a second pack for jumping in. */
function resolve(setup: Setup): Options | string {
  const game = deal(setup, 'form');
  return typeof game === 'string'
    ? game
    : { ...presetOptions(setup), ...unconverted(game.options) };
}

export const canBePlayed = (setup: Setup): boolean => typeof resolve(setup) !== 'string';

/** The setup with one option set. A value that it would have anyway is left out, so that it goes on following the others. */
export function withOption(setup: Setup, name: string, value: unknown): Setup {
  const options = Object.fromEntries(Object.entries(setup.options).filter(([key]) => key !== name));
  const without = resolve({ ...setup, options });
  const usual = typeof without === 'string' ? presetOptions(setup) : without;
  const isUsual = sameJson(usual[name], value);
  return { ...setup, options: isUsual ? options : { ...options, [name]: value } };
}

function numberProblem(
  value: unknown,
  { min, max }: Partial<OptionWords>,
  say: Say,
): string | false {
  if (typeof value === 'number' && value >= (min ?? -Infinity) && value <= (max ?? Infinity))
    return false;
  if (min === undefined)
    return max === undefined ? say('needsNumber') : say('needsAtMost', { max });
  return max === undefined ? say('needsAtLeast', { min }) : say('needsRange', { min, max });
}

export function outcomeOf(setup: Setup, words: FormWords, say: Say): FormOutcome {
  const preset = presetOptions(setup);
  const problems = new Map<string, string>();
  for (const [name, value] of Object.entries(setup.options)) {
    const own = words.options?.[name] ?? {};
    // The rules would take an empty number for the usual one, and say nothing.
    const isNumber =
      typeof value === 'number' || (value === null && typeof preset[name] === 'number');
    const problem = isNumber && !('choices' in own) && numberProblem(value, own, say);
    if (problem) problems.set(name, problem);
  }

  const sound = Object.entries(setup.options).filter(([name]) => !problems.has(name));
  const played = resolve({ ...setup, options: Object.fromEntries(sound) });
  const plain = resolve({ ...setup, options: {} });
  const usual = typeof plain === 'string' ? preset : plain;
  if (typeof played === 'string') {
    const named = [...played.matchAll(/options\.(\w+)/g)].map(([, name]) => name as string);
    const place =
      named.find((name) => name in setup.options) ?? named.find((name) => name in preset);
    problems.set(place ?? '', inPlayersWords(played, words, say));
  }
  const values = { ...(typeof played === 'string' ? usual : played), ...setup.options };
  const following = Object.keys(preset).filter(
    (name) => !(name in setup.options) && !sameJson(values[name], usual[name]),
  );
  return { values, following, problems };
}
