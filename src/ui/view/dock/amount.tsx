// A slider and a field, for a number that the player sets.
import type { JSX } from 'preact';
import type { AmountLayout, Click, Layout } from '../../../look/types.js';

interface AmountProps {
  amount: AmountLayout;
  layout: Layout;
  click(click: Click): void;
}

const numberIn = ({ target }: Event): number => (target as HTMLInputElement).valueAsNumber;

const onEnter =
  (act: (typed: number) => void) =>
  (event: KeyboardEvent): void => {
    if (event.key !== 'Enter') return;
    // The focus moves on to a button, which the same key must not press.
    event.preventDefault();
    act(numberIn(event));
  };

export function Amount({ amount, layout, click }: AmountProps): JSX.Element {
  const { label, min, max, step, value, clickFor } = amount;
  // The slider counts steps, since `max` is on offer even where it is not a whole step from the one before.
  const lastStep = Math.ceil((max - min) / step);
  const set = (number: number): void => {
    if (Number.isSafeInteger(number)) click(clickFor(number));
  };
  const confirming = layout.buttons?.find(({ primary }) => primary)?.click ?? {};
  // What is being typed is left alone until the number is set in another way.
  const fill = (field: HTMLInputElement | null): void => {
    if (!field || (field.matches(':focus') && field.dataset.value === `${value}`)) return;
    field.dataset.value = `${value}`;
    if (field.valueAsNumber !== value) field.value = `${value}`;
  };
  return (
    <div class="amount">
      <input
        type="range"
        aria-label={label}
        aria-valuetext={`${value}`}
        data-means="amount"
        min={0}
        max={lastStep}
        value={Math.min(lastStep, Math.max(0, Math.ceil((value - min) / step)))}
        onInput={(event) => set(Math.min(max, min + numberIn(event) * step))}
        onKeyDown={onEnter(() => click(confirming))}
      />
      <input
        type="number"
        aria-label={label}
        data-means="amount"
        inputMode={min < 0 ? undefined : 'numeric'}
        {...{ min, max, step }}
        ref={fill}
        onInput={(event) => set(numberIn(event))}
        // An empty field, or one with a fraction, must not play the number that it had before.
        onKeyDown={onEnter((typed) => click(typed === value ? confirming : { say: layout.prompt }))}
      />
    </div>
  );
}
