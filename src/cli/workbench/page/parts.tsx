// Small things that several panels show.
import type { VNode } from 'preact';
import { isPlainObject } from '../../../engine/json.js';
import { Card, isCardCode } from '../../../index.js';
import { labelOf } from '../../../kit/definition/zone-map.js';
import type { SourceLine } from '../messages.js';

export const cardText = (code: string): string => (isCardCode(code) ? `${Card.of(code)}` : code);

export const cardClass = (code: string): string =>
  isCardCode(code) && /[DH]$/.test(code) ? 'chip red' : 'chip';

export const Chips = ({ codes }: { codes: readonly string[] }): VNode => (
  <span class="chips">
    {codes.map((code) => (
      <span class={cardClass(code)}>{cardText(code)}</span>
    ))}
  </span>
);

/** A move, or one of its choices, in a few words. */
export function textOf(value: unknown): string {
  if (typeof value === 'string') return cardText(value);
  if (Array.isArray(value)) return value.map(textOf).join(' ') || 'nothing';
  if (typeof value !== 'object' || value === null) return String(value);
  const fields = value as Record<string, unknown>;
  if (typeof fields.code === 'string') return cardText(fields.code);
  if (isPlainObject(fields.place)) return textOf(fields.place);
  if (typeof fields.zone === 'string') return labelOf(fields as never);
  return Object.entries(fields)
    .map(([name, field]) =>
      /^(type|cards?)$/.test(name) ? textOf(field) : `${name} ${textOf(field)}`,
    )
    .join(' ');
}

export const Source = ({ place }: { place: SourceLine | undefined }): VNode | null =>
  place ? (
    <div class="source">
      <b>
        {place.file}:{place.line}
      </b>{' '}
      <code>{place.text.trim()}</code>
    </div>
  ) : null;

/** Undefined is shown as a dash. */
export const jsonText = (value: unknown): string => JSON.stringify(value) ?? '–';
