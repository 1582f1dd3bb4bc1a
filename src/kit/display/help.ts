// The paragraphs of "How to play".
import type { Message, Values } from '../../words/wording.js';
import { checkMessage } from '../definition/check-message.js';
import { describe, isRecord, listOf, mistake } from '../mistakes.js';
import type { AnyDefinition } from '../types/definition.js';
import type { Author } from './author.js';

/** A paragraph may be wrapped in the source, and its line breaks are no part of its text. */
const inOneLine = (text: string): string => text.trim().replace(/\s+/g, ' ');

/** Help is read with no table at hand, so its params cannot name a seat or a zone. */
function isParam(value: unknown): boolean {
  const isCard = (card: unknown): boolean => isRecord(card) && typeof card.code === 'string';
  if (Array.isArray(value)) return value.every(isCard);
  if (!isRecord(value))
    return Number.isFinite(value) || typeof value === 'string' || typeof value === 'boolean';
  if (typeof value.text === 'string') return Object.values(value.params ?? {}).every(isParam);
  return isCard(value) || typeof value.card === 'string' || Array.isArray(value.cards);
}

function readParagraph(wording: unknown): Message {
  if (typeof wording === 'string') return inOneLine(wording);
  const [text, params] = Array.isArray(wording) ? (wording as unknown[]) : [];
  if (typeof text !== 'string' || !isRecord(params))
    mistake(`a paragraph must be text or [message, params], not ${describe(wording)}`);
  checkMessage(text, Object.keys(params), 'a paragraph');
  for (const [name, value] of Object.entries(params))
    if (!isParam(value))
      mistake(
        `the param ${describe(name)} must be text, a number, a boolean, a card, a list of cards or { text, params }, not ${describe(value)}`,
      );
  return [inOneLine(text), params as Values];
}

/** The paragraphs of a help that is one text. */
export const fixedHelpOf = ({ help }: AnyDefinition): string[] =>
  (typeof help === 'string' ? help.split(/\n\s*\n/) : []).map(inOneLine).filter(Boolean);

/** An option that is not given has its default. A paragraph that is wrong costs only itself. */
export function helpOf(definition: AnyDefinition, given: object, author: Author): Message[] {
  const { help, options } = definition;
  if (typeof help !== 'function') return fixedHelpOf(definition);
  const paragraphs = author.attempt('help', () =>
    listOf(help({ ...options?.defaults, ...given }), 'what it gives'),
  );
  return (paragraphs ?? []).filter(Boolean).flatMap((wording) => {
    const paragraph = author.attempt('help', () => readParagraph(wording));
    return paragraph ? [paragraph] : [];
  });
}
