// The texts that can be read off a definition, for translators. Those that its functions give are found only by playing.
import { capitalised, inWords } from '../../words/names.js';
import type { MoveSpec } from '../definition/move-spec.js';
import { notAChoiceText, notNowText } from '../moves/objections.js';
import type { AnyDefinition } from '../types/definition.js';
import { labelOfType } from './guesses/guess-moves.js';
import { fixedHelpOf } from './help.js';
import { DISPLAY_TEXTS } from './texts.js';
import type { WholeZone } from './types.js';

/** The text of a field, unless that is a function. */
const textOf = (stated: unknown): string[] =>
  [Array.isArray(stated) ? (stated[0] as unknown) : stated].filter(
    (text) => typeof text === 'string',
  );

function textsOfMove({ display }: AnyDefinition, { type, steps }: MoveSpec): string[] {
  const { label, prompt, told } = display?.moves?.[type] ?? {};
  return [
    ...[label, prompt, told].flatMap(textOf),
    ...(textOf(label).length === 0 ? [labelOfType(type)] : []),
    ...steps.flatMap((step) => {
      if (step.kind === 'test') return step.message ?? notNowText(type);
      return step.kind === 'choose' ? [inWords(step.name), notAChoiceText(step.name)] : [];
    }),
  ];
}

export function fixedTextsOf(
  definition: AnyDefinition,
  moves: ReadonlyMap<string, MoveSpec>,
  zones: ReadonlyMap<string, WholeZone>,
): string[] {
  const { display } = definition;
  return [
    ...Object.values(DISPLAY_TEXTS),
    ...fixedHelpOf(definition),
    ...textOf(display?.unit),
    ...[...moves.values()].flatMap((spec) => textsOfMove(definition, spec)),
    ...[...zones].flatMap(([zone, { name }]) => {
      const { label = capitalised(inWords(zone)), badge } = display?.zones?.[zone] ?? {};
      return [name, ...textOf(label), ...textOf(badge)];
    }),
  ];
}
