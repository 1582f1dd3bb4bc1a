// The parts that every form is made of.
import type { ComponentChildren, VNode } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';

/** What ties a control to its label, its meaning and its problem. */
export interface ControlProps {
  id: string;
  name: string;
  'aria-describedby': string;
  'aria-invalid': boolean;
}

interface FieldProps {
  name: string;
  label: string;
  meaning?: string;
  problem?: string;
  isChanged?: boolean;
  children: (control: ControlProps) => ComponentChildren;
}

export const Problem = ({ text, id }: { text?: string; id?: string }): VNode => (
  <p class="problem" role="alert" id={id}>
    {text}
  </p>
);

export function Field({ name, label, meaning, problem, isChanged, children }: FieldProps): VNode {
  const id = useId();
  const described = `${id}-meaning ${id}-problem`;
  return (
    <div class={isChanged ? 'field changed' : 'field'}>
      <div class="words">
        <label for={id}>{label}</label>
        <small id={`${id}-meaning`}>{meaning === label ? '' : meaning}</small>
      </div>
      {children({ id, name, 'aria-describedby': described, 'aria-invalid': Boolean(problem) })}
      <Problem id={`${id}-problem`} text={problem} />
    </div>
  );
}

export type Choice = readonly [value: string, label: string];

interface ChoiceProps {
  choices: readonly Choice[];
  value: string;
  onChange(value: string): void;
}

export const Menu = ({
  choices,
  onChange,
  ...rest
}: ChoiceProps & Partial<ControlProps>): VNode => (
  <select {...rest} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
    {choices.map(([value, label]) => (
      <option key={value} value={value}>
        {label}
      </option>
    ))}
  </select>
);

/** A few choices side by side. It is left out if there is only one. */
export function Segments(props: ChoiceProps & { name: string; label: string }): VNode | null {
  const { name, label, choices, value, onChange } = props;
  if (choices.length < 2) return null;
  return (
    <fieldset class="segments">
      <legend>{label}</legend>
      {choices.map(([own, text]) => (
        <label key={own}>
          <input
            type="radio"
            name={name}
            value={own}
            checked={own === value}
            onChange={() => onChange(own)}
          />
          <span>{text}</span>
        </label>
      ))}
    </fieldset>
  );
}

interface TypedProps extends Partial<ControlProps> {
  type: 'text' | 'number';
  text: string;
  placeholder?: string;
  /** Gets undefined for what is no number, in a field for one. */
  onText(text: string | undefined): void;
}

/** What is being typed stays as it is, whatever value is made of it. */
export function TypedInput({ text, onText, type, ...rest }: TypedProps): VNode {
  const [draft, setDraft] = useState<string>();
  const shared = {
    ...rest,
    autocomplete: 'off',
    autocapitalize: 'none' as const,
    value: draft ?? text,
    onBlur: () => setDraft(undefined),
    onInput({ currentTarget }: { currentTarget: HTMLInputElement }) {
      setDraft(currentTarget.value);
      onText(currentTarget.validity.badInput ? undefined : currentTarget.value);
    },
  };
  return type === 'number' ? (
    <input type="number" {...shared} />
  ) : (
    <input type="text" {...shared} />
  );
}

interface FormProps {
  /** Gets the `value` of the button that sent it. It is not called while a field is wrong, or an earlier call goes on. */
  onSend(button: string): void | Promise<void>;
  children: ComponentChildren;
}

export function Form({ onSend, children }: FormProps): VNode {
  const isBusy = useRef(false);
  async function send(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    const wrong = form.querySelector<HTMLElement>('[aria-invalid=true]');
    for (const fold of form.querySelectorAll('details')) fold.open ||= fold.contains(wrong);
    if (wrong || isBusy.current) return wrong?.focus();
    isBusy.current = true;
    try {
      await onSend((event.submitter as HTMLButtonElement | null)?.value ?? '');
    } finally {
      isBusy.current = false;
    }
  }
  return (
    <form noValidate onSubmit={(event) => void send(event)}>
      {children}
    </form>
  );
}
