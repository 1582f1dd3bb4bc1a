// The paragraphs of "How to play".
import type { Message } from '../../words/wording.js';
import { checkFixedWording } from '../definition/check-display.js';
import { listOf } from '../mistakes.js';
import type { AnyDefinition } from '../types/definition.js';
import type { Author } from './author.js';

/** A paragraph may be wrapped in the source, and its line breaks are no part of its text. */
const inOneLine = (text: string): string => text.trim().replace(/\s+/g, ' ');

function readParagraph(wording: unknown): Message {
  checkFixedWording(wording, 'a paragraph');
  return typeof wording === 'string' ? inOneLine(wording) : [inOneLine(wording[0]), wording[1]];
}

/** The paragraphs of a help that is one text. */
export const fixedHelpOf = ({ help }: AnyDefinition): string[] =>
  (help?.split(/\n\s*\n/) ?? []).map(inOneLine).filter(Boolean);

/** An option that is not given has its default. A paragraph that is wrong costs only itself. */
export function helpOf(definition: AnyDefinition, given: object, author: Author): Message[] {
  const { display, options } = definition;
  if (definition.help !== undefined || !display?.help) return fixedHelpOf(definition);
  const paragraphs = author.attempt('help', () =>
    listOf(display.help?.({ ...options?.defaults, ...given }), 'what it gives'),
  );
  return (paragraphs ?? []).filter(Boolean).flatMap((wording) => {
    const paragraph = author.attempt('help', () => readParagraph(wording));
    return paragraph ? [paragraph] : [];
  });
}
