// A form field for each option of a game, chosen by the kind of its value and by the game's words for it.
import { RANKS, type OptionWords, type Words } from 'cardtable';
import { readValue } from '../common/catalogue.js';
import { html, optionsOf } from './dom.js';
import { writeValue } from './link.js';

export interface Field {
  element: HTMLElement;
  read(): unknown;
}

function singleField(
  name: string,
  value: unknown,
  { meaning, choices, min, max }: OptionWords,
): Field {
  if (typeof value === 'boolean') {
    const box = html('input', { name, type: 'checkbox', checked: value });
    return { element: html('label', {}, meaning, box), read: () => box.checked };
  }
  const text = value === null || value === undefined ? '' : writeValue(value);
  const input = choices
    ? html('select', { name }, ...optionsOf(Object.entries(choices), text))
    : html('input', {
        name,
        type: typeof value === 'string' ? 'text' : 'number',
        value: text,
        min: `${min ?? ''}`,
        max: `${max ?? ''}`,
      });
  return {
    element: html('label', {}, meaning, input),
    read: () => (input.value === '' ? null : readValue(input.value)),
  };
}

/** The options of the examples that are lists are lists of ranks, and those that are objects are keyed by rank. */
function rankFields(name: string, value: object, { meaning, choices }: OptionWords): Field {
  const isList = Array.isArray(value);
  const keys = [...new Set([...RANKS, ...(isList ? [] : Object.keys(value))])];
  const fields = keys.map((rank) =>
    singleField(`${name}.${rank}`, isList ? value.includes(rank) : value[rank as keyof object], {
      meaning: rank,
      choices: choices && { '': 'nothing', ...choices },
    }),
  );
  return {
    element: html(
      'fieldset',
      {},
      html('legend', {}, meaning),
      ...fields.map(({ element }) => element),
    ),
    read() {
      const entries = keys.map((rank, index) => [rank, fields[index]?.read()] as const);
      if (isList) return entries.flatMap(([rank, isChosen]) => (isChosen ? rank : []));
      return Object.fromEntries(entries.filter(([, chosen]) => chosen !== null));
    },
  };
}

export function fieldFor(name: string, value: unknown, words: Words['options']): Field {
  const own = words?.[name] ?? { meaning: `Number of ${name}` };
  // The seat that starts is a word or a number.
  const shown = name === 'firstPlayer' && !own.choices ? String(value) : value;
  return typeof value === 'object' && value
    ? rankFields(name, value, own)
    : singleField(name, shown, own);
}
