// What the looks share.
import {
  HIDDEN,
  asyncSearchBot,
  byRank,
  type BotInput,
  type CardLike,
  type GameTypes,
  type Rules,
} from '../index.js';
import { cardOf } from '../words/names.js';
import type { CardLayout } from './types.js';

export const lying = (codes: readonly string[]): CardLayout<never>[] =>
  codes.map((code) => ({ code }));

/** Suits alternate in colour, so that it is plain where one ends. */
const SUIT_ORDER = ['clubs', 'diamonds', 'spades', 'hearts'];

export function bySuitInColours(a: CardLike, b: CardLike): number {
  const placeOf = (card: CardLike & { suit?: string }): number =>
    SUIT_ORDER.indexOf(card.suit ?? '');
  return placeOf(a) - placeOf(b) || byRank(a, b);
}

/** The backs, and then the faces in order. */
export function sorted<Code extends string>(codes: readonly Code[], order = byRank): Code[] {
  const faces = codes.filter((code) => code !== HIDDEN).sort((a, b) => order(cardOf(a), cardOf(b)));
  return [...codes.filter((code) => code === HIDDEN), ...faces];
}

export const toggled = (picked: readonly string[], pick: string): string[] =>
  picked.includes(pick) ? picked.filter((other) => other !== pick) : [...picked, pick];

export const searchForHint = <T extends GameTypes>(
  rules: Rules<T>,
  input: BotInput<T['view'], T['move']>,
  signal: AbortSignal,
): Promise<T['move']> => asyncSearchBot(rules, { milliseconds: 400 })(input, signal);
