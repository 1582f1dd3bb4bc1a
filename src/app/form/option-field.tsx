// A field for one option of a game, chosen by the kind of its usual value and by the game's words for it.
import type { VNode } from 'preact';
import { isPlainObject } from '../../engine/json.js';
import { readValue, writeValue } from '../../engine/setting-up/option-text.js';
import { RANKS } from '../../index.js';
import { capitalised } from '../../words/names.js';
import type { OptionWords } from '../../words/words.js';
import { useApp } from '../context.js';
import { Field, Menu, Problem, TypedInput, type Choice, type ControlProps } from './field.js';

interface Props {
  name: string;
  label: string;
  words: Partial<OptionWords>;
  /** The default, which tells what kind of value it takes. */
  usual: unknown;
  value: unknown;
  isChanged: boolean;
  problem: string | undefined;
  /** Gets each value that the player's choice may stand for, the likeliest first. */
  onChange(...values: unknown[]): void;
}

const isRank = (value: unknown): boolean => RANKS.some((rank) => rank === value);

const choicesOf = ({ choices = {} }: Partial<OptionWords>): Choice[] =>
  Object.entries(choices).map(([value, label]) => [value, capitalised(label)]);

const numberFrom = (text: string | undefined): number | null => (text === '' ? null : Number(text));

const textOfNumber = (value: unknown): string => (Number.isFinite(value) ? String(value) : '');

/** Whether it is a list of ranks or of named choices, or a table by rank. Those have a control for each item. */
export function hasManyControls(usual: unknown, { choices }: Partial<OptionWords>): boolean {
  if (Array.isArray(usual)) return choices !== undefined || usual.every(isRank);
  if (!isPlainObject(usual) || !Object.keys(usual).every(isRank)) return false;
  return choices !== undefined || Object.values(usual).every((item) => typeof item === 'number');
}

function Control({
  control,
  words,
  usual,
  value,
  onChange,
}: Props & { control: ControlProps }): VNode {
  const { say } = useApp();
  if (typeof usual === 'boolean')
    return (
      <input
        {...control}
        type="checkbox"
        checked={value === true}
        onChange={() => onChange(!value)}
      />
    );
  if (words.choices) {
    // The keys of `choices` are text, whatever the values are.
    const choose = (key: string): void =>
      typeof usual === 'string' ? onChange(key, readValue(key)) : onChange(readValue(key), key);
    const key = String(value);
    const other: Choice[] = key in words.choices ? [] : [[key, value === null ? say('none') : key]];
    return (
      <Menu {...control} choices={[...choicesOf(words), ...other]} value={key} onChange={choose} />
    );
  }
  if (typeof usual === 'number' || (usual === null && (words.min ?? words.max) !== undefined))
    return (
      <TypedInput
        {...control}
        type="number"
        text={textOfNumber(value)}
        placeholder={usual === null ? say('none') : undefined}
        onText={(text) => onChange(numberFrom(text))}
      />
    );
  const read = (text = ''): void =>
    typeof usual === 'string'
      ? onChange(text, readValue(text))
      : onChange(readValue(text || 'null'));
  const text = typeof value === 'string' ? value : value === null ? '' : writeValue(value);
  return <TypedInput {...control} type="text" text={text} onText={read} />;
}

function ListControls({ name, words, value, problem, onChange }: Props): VNode {
  const items = words.choices ? choicesOf(words) : RANKS.map((rank): Choice => [rank, rank]);
  const chosen = Array.isArray(value) ? value.map(String) : [];
  function toggle(key: string): void {
    const keys = items.flatMap(([own]) => (chosen.includes(own) !== (own === key) ? own : []));
    onChange(keys, keys.map(readValue));
  }
  return (
    <>
      {items.map(([key, label]) => (
        <label key={key}>
          <input
            type="checkbox"
            name={`${name}.${key}`}
            aria-invalid={Boolean(problem)}
            checked={chosen.includes(key)}
            onChange={() => toggle(key)}
          />
          <span>{label}</span>
        </label>
      ))}
    </>
  );
}

function RankControls({ name, words, value, problem, onChange }: Props): VNode {
  const { say } = useApp();
  const table = Object(value) as Record<string, unknown>;
  function set(rank: string, item: unknown): void {
    const entries = Object.entries({ ...table, [rank]: item });
    onChange(Object.fromEntries(entries.filter(([, own]) => own !== null)));
  }
  const choices: Choice[] = [['', capitalised(say('none'))], ...choicesOf(words)];
  return (
    <>
      {RANKS.map((rank) => {
        const control = { name: `${name}.${rank}`, 'aria-invalid': Boolean(problem) };
        return (
          <label key={rank}>
            <b>{rank}</b>
            {words.choices ? (
              <Menu
                {...control}
                choices={choices}
                value={String(table[rank] ?? '')}
                onChange={(key) => set(rank, key ? readValue(key) : null)}
              />
            ) : (
              <TypedInput
                {...control}
                type="number"
                text={textOfNumber(table[rank])}
                onText={(text) => set(rank, numberFrom(text ?? ''))}
              />
            )}
          </label>
        );
      })}
    </>
  );
}

export function OptionField(props: Props): VNode {
  const { name, label, words, usual, problem, isChanged } = props;
  if (!hasManyControls(usual, words))
    return (
      <Field {...{ name, label, problem, isChanged }} meaning={words.meaning}>
        {(control) => <Control {...props} control={control} />}
      </Field>
    );
  const isList = Array.isArray(usual);
  return (
    <div class={isChanged ? 'many changed' : 'many'}>
      <details>
        <summary>
          {label} <small>{words.meaning === label ? '' : words.meaning}</small>
        </summary>
        <fieldset
          class={isList ? 'segments' : words.choices ? 'ranks wide' : 'ranks'}
          aria-label={label}
        >
          {isList ? <ListControls {...props} /> : <RankControls {...props} />}
        </fieldset>
      </details>
      <Problem text={problem} />
    </div>
  );
}
