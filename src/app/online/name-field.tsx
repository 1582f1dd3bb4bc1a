import type { VNode } from 'preact';
import { useApp } from '../context.js';
import { Field } from '../form/field.js';

const MAX_NAME = 24;

export function NameField({
  name,
  onChange,
}: {
  name: string;
  onChange(name: string): void;
}): VNode {
  return (
    <Field name="name" label={useApp().say('name')}>
      {(control) => (
        <input
          {...control}
          type="text"
          maxLength={MAX_NAME}
          autocomplete="nickname"
          value={name}
          onInput={({ currentTarget }) => onChange(currentTarget.value)}
        />
      )}
    </Field>
  );
}
