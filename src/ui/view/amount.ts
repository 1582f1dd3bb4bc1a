// A slider and a field, for a number that the player sets.
import type { AmountLayout, Click, Layout } from '../../look/types.js';
import { part, type Part } from './patch.js';

export function drawAmount(
  { label, min, max, step, value, clickFor }: AmountLayout,
  { buttons = [], prompt }: Layout,
  click: (click: Click) => void,
): Part {
  // The slider counts steps, since `max` is on offer even where it is not a whole step from the one before.
  const lastStep = Math.ceil((max - min) / step);
  const set = (number: number): void => {
    if (Number.isSafeInteger(number)) click(clickFor(number));
  };
  const confirming = buttons.find(({ primary }) => primary)?.click ?? {};
  return part(
    'div',
    { key: 'amount', class: 'amount' },
    part('input', {
      key: 'slider',
      'aria-label': label,
      type: 'range',
      min: 0,
      max: lastStep,
      value: Math.min(lastStep, Math.max(0, Math.ceil((value - min) / step))),
      'aria-valuetext': value,
      onInput: (steps: number) => set(Math.min(max, min + steps * step)),
      onEnter: () => click(confirming),
    }),
    part('input', {
      key: 'field',
      'aria-label': label,
      type: 'number',
      inputmode: min < 0 ? undefined : 'numeric',
      min,
      max,
      step,
      value,
      onInput: set,
      // An empty field, or one with a fraction, must not play the number that it had before.
      onEnter: (typed: number) => click(typed === value ? confirming : { say: prompt }),
    }),
  );
}
