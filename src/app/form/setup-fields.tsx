import type { ComponentChildren, VNode } from 'preact';
import { writeValue } from '../../engine/setting-up/option-text.js';
import { capitalised, inWords } from '../../words/names.js';
import { useApp } from '../context.js';
import { labelOf } from '../games/deal.js';
import { type Setup } from '../games/link.js';
import { canBePlayed, outcomeOf, withOption } from './choices.js';
import { Problem, Segments, type Choice } from './field.js';
import { OptionField, hasManyControls } from './option-field.js';
import { Rules } from './rules.js';

interface Props {
  setup: Setup;
  onChange(setup: Setup): void;
  leastPlayers?: number;
  /** The form's own fields, which come before the house rules. */
  children: ComponentChildren;
  /** Its fields that few players need. */
  rare?: ComponentChildren;
}

export const numbered = (min: number, max: number): Choice[] =>
  Array.from({ length: max - min + 1 }, (_, n) => [`${min + n}`, `${min + n}`]);

/** The fields that choose a game's variant, its players and its house rules. */
export function SetupFields({ setup, onChange, leastPlayers = 1, children, rare }: Props): VNode {
  const { say, wordsOf } = useApp();
  const { rules, usualPreset } = setup.game;
  const words = wordsOf(setup.game);
  const defaults: Record<string, unknown> = { ...rules.options?.defaults };
  const { values, following, problems } = outcomeOf(setup, words, say);
  const wordsFor = (name: string): NonNullable<typeof words.options>[string] | undefined =>
    words.options?.[name];

  const presets = [...new Set([usualPreset, ...Object.keys(rules.options?.presets ?? {})])].map(
    (name): Choice => [
      name,
      name === '' ? say('standard') : (words.presets?.[name] ?? capitalised(inWords(name))),
    ],
  );

  // They come in the order of the game's words, but one with many controls after the plain ones.
  const isLong = (name: string): number =>
    Number(hasManyControls(defaults[name], wordsFor(name) ?? {}));
  const names = [...new Set([...Object.keys(words.options ?? {}), ...Object.keys(defaults)])]
    .filter((name) => Object.hasOwn(defaults, name))
    .sort((a, b) => isLong(a) - isLong(b));
  const commonNames = names.filter((name) => !wordsFor(name)?.rare);
  const rareNames = names.filter((name) => wordsFor(name)?.rare);

  const fieldOf = (name: string): VNode => (
    <OptionField
      key={name}
      name={name}
      label={labelOf(name, words)}
      words={wordsFor(name) ?? {}}
      usual={defaults[name]}
      value={values[name]}
      isChanged={name in setup.options}
      problem={problems.get(name)}
      onChange={(...meant) => {
        const setups = meant.map((value) => withOption(setup, name, value));
        onChange(setups.find(canBePlayed) ?? (setups[0] as Setup));
      }}
    />
  );

  const changes = following.map((name) => {
    const value = values[name];
    const plain = typeof value === 'boolean' ? say(value ? 'on' : 'off') : writeValue(value);
    const shown = wordsFor(name)?.choices?.[String(value)] ?? plain;
    return say('change', { option: labelOf(name, words), value: shown });
  });

  return (
    <>
      <Segments
        name="preset"
        label={say('preset')}
        choices={presets}
        value={setup.preset}
        onChange={(preset) => onChange({ ...setup, preset })}
      />
      <Segments
        name="players"
        label={say('playerCount')}
        choices={numbered(Math.max(leastPlayers, rules.players.min), rules.players.max)}
        value={String(setup.players)}
        onChange={(players) => onChange({ ...setup, players: Number(players) })}
      />
      {children}
      {commonNames.length > 0 && <h3>{say('houseRules')}</h3>}
      {commonNames.map(fieldOf)}
      {(rare || rareNames.length > 0) && (
        <details class="fold">
          <summary>{say('moreOptions')}</summary>
          {rareNames.map(fieldOf)}
          {rare}
        </details>
      )}
      <details class="fold">
        <summary>{say('rules')}</summary>
        {problems.size === 0 && <Rules setup={setup} />}
      </details>
      {names.length > 0 && (
        <button type="button" class="quiet" onClick={() => onChange({ ...setup, options: {} })}>
          {say('reset')}
        </button>
      )}
      <div class="pinned">
        <p role="status">
          {changes.length > 0 && say('alsoSets', { changes: changes.join(', ') })}
        </p>
        <Problem text={problems.get('')} />
      </div>
    </>
  );
}
