import { limitsOf } from '../../engine/setting-up/usual.js';
import { createGame, isCardGameError, type LiveGame, type Words } from '../../index.js';
import { phrasebookOf } from '../../words/make-words.js';
import { capitalised, inWords } from '../../words/names.js';
import type { Say } from '../language.js';
import { APP_TEXTS } from '../texts.js';
import type { Setup } from './link.js';

type Options = Record<string, unknown>;

/** The defaults with a preset on top, before the game fits them to its table. */
export function presetOptions({ game: { rules }, preset }: Setup): Options {
  const presets: Record<string, object> = rules.options?.presets ?? {};
  return { ...rules.options?.defaults, ...presets[preset] };
}

export const optionsOf = (setup: Setup): object => ({
  ...limitsOf(setup.game.rules, presetOptions(setup)),
  ...setup.game.usualOptions,
  preset: setup.preset || undefined,
  ...setup.options,
});

/** The game; or, if its rules refuse the setup, their reason. */
export function deal(setup: Setup, seed: string): LiveGame | string {
  const { game, players } = setup;
  try {
    return createGame(game.rules, { players, seed, options: optionsOf(setup) as never });
  } catch (error) {
    if (!isCardGameError(error)) throw error;
    return error.message;
  }
}

export const labelOf = (option: string, words: Pick<Words, 'options'>): string =>
  words.options?.[option]?.label ??
  words.options?.[option]?.meaning ??
  capitalised(inWords(option));

/** A reason that `deal` gave, with each option called as the form calls it. */
export function inPlayersWords(reason: string, words: Pick<Words, 'options'>, say: Say): string {
  const book = phrasebookOf(words);
  const [, first] = /options\.(\w+)/.exec(reason) ?? [];
  const translated =
    book.translate(reason) ??
    (first && book.translate(APP_TEXTS.misfit, { option: { verbatim: labelOf(first, words) } }));
  const named = (_: string, name: string): string => `“${labelOf(name, words)}”`;
  return say('badRules', { why: translated ?? reason.replace(/options\.(\w+)/g, named) });
}
