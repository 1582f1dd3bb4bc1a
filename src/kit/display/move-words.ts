// The words for a move whose game gives none. In English its name is taken for a verb, and its choices follow it.
// In any other language there is only its label, and then its choices.
import { RANKS, SUITS, type Rank, type Suit } from '../../index.js';
import { fewCards } from '../../words/texts/common-texts.js';
import { capitalised, inWords } from '../../words/names.js';
import { thirdPerson } from '../../words/verbs.js';
import { nested, type Message, type Value } from '../../words/wording.js';
import type { Choice, Move } from '../definition/move-spec.js';
import type { ZonePlace } from '../types/table.js';
import { DISPLAY_TEXTS } from './texts.js';

const PREPOSITION = /^(from|to|on|onto|in|into|at|with|for|under|over)$/;

/** Names of choices that are sure to lose their s for an amount of 1. Not every name does: `bonus`, `lives`. */
const AMOUNTS =
  /^(bag|bet|bid|book|card|chip|coin|counter|credit|dollar|finger|gem|hand|marker|pack|pile|point|round|seat|step|stone|token|trick|turn|unit)s$/;

/** A choice that has been made. `named` is what the game calls its value, if it says. */
export interface Made {
  choice: Choice;
  value: unknown;
  named?: Message;
}

/** A choice as a param of a message. */
export function paramOf({ choice: { kind }, value }: Made): Value {
  if (kind === 'card') return { card: value as string };
  if (kind === 'cards' || kind === 'group') return fewCards(value as string[]);
  if (kind === 'seat') return { seat: value as number };
  if (kind === 'zone') return { place: value as ZonePlace };
  return (value ?? '') as Value;
}

/** A value of a `.choose`, by itself. */
export function nameOfValue(value: unknown): Message {
  const isWord = typeof value === 'string' && !SUITS.includes(value as Suit);
  return isWord ? value : [DISPLAY_TEXTS.value, { value: value as Value }];
}

/** Choices with no word between them. One that is false or null goes unsaid. */
function inRow(made: readonly Made[]): Value[] {
  return made.flatMap((each): Value[] => {
    const { choice, value, named } = each;
    if (named !== undefined) return [nested(named)];
    if (value === false || value === null) return [];
    if (value === true) return [{ text: inWords(choice.name) }];
    const isWord =
      choice.kind === 'choose' && typeof value === 'string' && !RANKS.includes(value as Rank);
    return [isWord ? nested(nameOfValue(value)) : paramOf(each)];
  });
}

export function labelWithChoices(label: Message, made: readonly Made[]): Message {
  const list = inRow(made);
  if (list.length === 0) return label;
  return [DISPLAY_TEXTS.label, { label: nested(label), choices: { list, joint: 'space' } }];
}

export function toldByLabel(label: Message, made: readonly Made[]): Message {
  const list = inRow(made);
  const told = list.length === 0 ? DISPLAY_TEXTS.told : DISPLAY_TEXTS.toldWithChoices;
  return [told, { label: nested(label), choices: { list, joint: 'space' } }];
}

/** A name in code as text of a message, in which it must not be taken for syntax. */
const asText = (name: string): string => inWords(name).replace(/['{}]/g, '');

/** How a choice reads after the verb, with `place` for its value. */
function phraseOf({ choice: { kind, name }, value, named }: Made, place: string): string {
  if (named !== undefined || (kind !== 'choose' && kind !== 'number')) return ` ${place}`;
  if (value === false || value === null) return '';
  if (value === true) return ` ${asText(name)}`;
  if (SUITS.includes(value as Suit) || PREPOSITION.test(name)) return ` ${place}`;
  if (typeof value === 'number' && name.endsWith('s')) {
    if (Math.abs(value) !== 1) return ` ${place} ${asText(name)}`;
    if (AMOUNTS.test(asText(name).split(' ').at(-1) as string))
      return ` ${place} ${asText(name).slice(0, -1)}`;
  }
  return `: ${asText(name)} ${place}`;
}

/** A move without its subject, such as "build {0} to {1}". `missing` is the choice that comes next, if it lacks one. */
function actionOf(
  { type }: Move,
  made: readonly Made[],
  missing?: Choice,
): [text: string, Record<string, Value>] {
  let text = asText(type);
  const params: Record<string, Value> = {};
  made.forEach((each, index) => {
    const { kind, name } = each.choice;
    const isWord = kind === 'choose' && typeof each.value === 'string';
    const named = each.named ?? (isWord ? nameOfValue(each.value) : undefined);
    params[index] = named === undefined ? paramOf(each) : nested(named);
    const phrase = phraseOf(each, `{${index}}`);
    // In "take discard: their grid 1", the name of the move already has an object.
    const hasObject =
      index === 0 && kind === 'zone' && !PREPOSITION.test(text.split(' ')[1] ?? 'to');
    const isSecondOfKind =
      kind === made[index - 1]?.choice.kind && kind !== 'choose' && kind !== 'number';
    if (PREPOSITION.test(name)) text += ` ${name}${phrase}`;
    else text += `${isSecondOfKind ? ' and' : hasObject ? ':' : ''}${phrase}`;
  });
  return [missing && PREPOSITION.test(missing.name) ? `${text} ${missing.name}` : text, params];
}

export function englishLabel(move: Move, made: readonly Made[], missing?: Choice): Message {
  const [text, params] = actionOf(move, made, missing);
  return [capitalised(text), params];
}

/** "gives up"; or, where the name is not known to begin with a verb, "{who}: all in." */
function conjugated(action: string, params: Record<string, Value>): Message {
  return [thirdPerson(action) ?? `{who}: ${action}.`, params];
}

export const englishTold = (move: Move, made: readonly Made[]): Message =>
  conjugated(...actionOf(move, made));

/** A move that says no more than where some cards come from. */
export const englishTaking = ({ type }: Move, cards: string[], place: ZonePlace): Message =>
  conjugated(`${asText(type)} {cards} from {place}`, { cards: fewCards(cards), place: { place } });
