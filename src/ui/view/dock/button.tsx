import type { JSX } from 'preact';
import type { TableTexts } from '../../texts.js';
import { classes, withCards } from '../text.js';

export interface ButtonSpec {
  label: string;
  press(): void;
  /** Names for its `class` and its `part`, such as `primary`. */
  flags?: Record<string, unknown>;
  /** It only keeps the place of a button that has gone. */
  isGap?: boolean;
}

export function Button({ spec, words }: { spec: ButtonSpec; words: TableTexts }): JSX.Element {
  const { label, press, flags, isGap } = spec;
  const names = classes({ button: true, ...flags });
  if (isGap) return <span class="button gap" aria-hidden="true" data-label={label} />;
  return (
    <button class={names} part={names} data-means={label} onClick={press}>
      {withCards(label, words)}
    </button>
  );
}

/** A button that comes to mean something else is another element, so a click that began on the old one is lost. */
export const buttonsOf = (specs: readonly ButtonSpec[], words: TableTexts): JSX.Element[] =>
  specs.map((spec, index) => {
    const copies = specs.slice(0, index).filter(({ label }) => label === spec.label).length;
    return <Button key={`${spec.label} ${copies}`} spec={spec} words={words} />;
  });

/** If buttons have only gone, the others stay where they are, so that none slides under a finger. */
export function keepingPlaces(
  earlier: readonly ButtonSpec[],
  specs: readonly ButtonSpec[],
): readonly ButtonSpec[] {
  const kept = earlier.map(
    (old) => specs.find(({ label }) => label === old.label) ?? { ...old, isGap: true },
  );
  const haveOnlyGone = specs.length > 0 && specs.every((spec) => kept.includes(spec));
  return haveOnlyGone ? kept : specs;
}
