// The menu of the player's own settings.
import type { JSX } from 'preact';
import type { Language } from '../../../index.js';
import { nameOfLanguage } from '../../../words/language-name.js';
import { CHOICES, preferences, type Choice, type Preferences } from '../../preferences.js';
import type { TableTexts } from '../../texts.js';

export interface PreferencesProps {
  words: TableTexts;
  hasSound: boolean;
  hasGermanSuits: boolean;
  /** Those on offer beside English, and the one in use. */
  languages: readonly Language[];
  language: Language | undefined;
  /** Whether the browser refused to keep the last change. */
  wasNotKept: boolean;
  change(changes: Partial<Preferences>): void;
}

interface RowProps {
  name: keyof Preferences;
  label: string;
  values: [value: string, label: string][];
  chosen: string;
  change: PreferencesProps['change'];
}

const Row = ({ name, label, values, chosen, change }: RowProps): JSX.Element => (
  <fieldset>
    <legend>{label}</legend>
    {values.map(([value, text]) => (
      <label key={value} lang={name === 'locale' ? value : undefined}>
        <input
          type="radio"
          {...{ name, value }}
          checked={value === chosen}
          onChange={() => change({ [name]: value })}
        />
        {text}
      </label>
    ))}
  </fieldset>
);

export function PreferencesForm(props: PreferencesProps): JSX.Element {
  const { words, change } = props;
  const locales = new Set(['en', ...props.languages.map(({ locale }) => locale)]);
  function rowOf(name: Choice): JSX.Element {
    const values = CHOICES[name].filter((value) => value !== 'german' || props.hasGermanSuits);
    const chosen = values.find((value) => value === preferences()[name]) ?? CHOICES[name][0];
    return (
      <Row
        {...{ name, chosen, change }}
        label={words[name]}
        values={values.map((value) => [
          value,
          words[value === 'four-colour' ? 'fourColour' : value],
        ])}
      />
    );
  }
  return (
    <>
      {props.wasNotKept && (
        <p class="note bad" role="alert">
          {words.notKept}
        </p>
      )}
      {locales.size > 1 && (
        <Row
          name="locale"
          label={words.language}
          values={[...locales].map((locale) => [locale, nameOfLanguage(locale)])}
          chosen={props.language?.locale ?? 'en'}
          change={change}
        />
      )}
      {rowOf('speed')}
      {props.hasSound && rowOf('sound')}
      {rowOf('pack')}
      {rowOf('back')}
      {rowOf('felt')}
    </>
  );
}
