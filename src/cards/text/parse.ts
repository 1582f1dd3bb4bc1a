import { CardGameError, quote } from '../../errors.js';
import type { Card } from '../card.js';
import { Joker } from '../joker.js';
import { readHandBySuit, readLinHand } from './by-suit.js';
import { readCardAt, separatorsAt, type WrittenCard } from './one-card.js';

/** Settings for {@link parseCard} and {@link parseCards}. */
export interface ParseOptions {
  /** Whether the text may name jokers. Off by default. */
  jokers?: boolean;
}

const MAX_TEXT_LENGTH = 100_000;

/**
 * Whether a rank that follows a card such as `♠Q` could belong to that card's suit as well as to the
 * suit after it, as the 6 does in `♠ Q 6 ♥ 4`.
 */
function isAmbiguous(previous: WrittenCard | null, separators: number, next: WrittenCard): boolean {
  if (previous?.order !== 'suitFirst' || next.order !== 'rankFirst') return false;
  return separators === 0 || /^[\s-]+$/.test(next.gap ?? '');
}

/** Skat servers join cards with dots, as in `HA.SK`. Anywhere else, a dot is a fault. */
const isJoiningDot = (text: string, at: number): boolean =>
  text[at] === '.' && /^[\p{L}\p{N}\p{S}]/u.test(text.slice(at + 1, at + 3));

/** The cards of a text that names them one by one, or else what is wrong with it. */
function readList(text: string, allowJokers: boolean): (Card | Joker)[] | string {
  const cards: (Card | Joker)[] = [];
  let previous: WrittenCard | null = null;
  let wordStart = 0;
  for (let at = 0; ;) {
    const separators: number = previous && isJoiningDot(text, at) ? 1 : separatorsAt(text, at);
    at += separators;
    if (at === text.length) return cards;
    // A fault is quoted with the whole word that it is in, unless that is too long to show.
    if (separators > 0 || at - wordStart > 20) wordStart = at;

    const found = readCardAt(text, at);
    if (!found) return `${quote(text.slice(wordStart).split(/[\s,;]/, 1)[0])} is not a card.`;
    const written = text.slice(at, at + found.length);
    if (found.card instanceof Joker && !allowJokers) {
      return `${quote(written)} is a joker, and jokers were not asked for.`;
    }
    if (isAmbiguous(previous, separators, found)) {
      return `${quote(written)} is unclear after a card with its suit first. Write all cards the same way round.`;
    }
    cards.push(found.card);
    previous = found;
    at += found.length;
  }
}

/** Whether the text can be cut into single cards, whichever way round each is, as `SAKH` can into `SA` and `KH`. */
function splitsIntoCards(text: string): boolean {
  let at = 0;
  for (let found; (found = readCardAt(text, at));) at += found.length;
  return at === text.length;
}

/** The cards of a text that is one hand, written suit by suit. A suit's initial may also end a card, so LIN can be unclear. */
const readHand = (text: string): Card[] | null =>
  readHandBySuit(text) ?? (splitsIntoCards(text.trim()) ? null : readLinHand(text));

function refuse(message: string): never {
  throw new CardGameError('invalid-card', message);
}

/**
 * Reads any number of cards, as people and other programs write them.
 *
 * @throws A `CardGameError`: `invalid-card`, which quotes the part that is not a card.
 *
 * @example
 * ```ts
 * import { parseCards } from 'cardtable';
 *
 * parseCards('ace of spades, 10♥ Jc3d').map((card) => card.code); // => ['AS', '10H', 'JC', '3D']
 * ```
 */
export function parseCards(text: string, options?: { jokers?: false }): Card[];
/**
 * Reads cards among which there may be jokers.
 *
 * @throws A `CardGameError`: `invalid-card`, which quotes the part that is not a card.
 */
export function parseCards(text: string, options: ParseOptions): (Card | Joker)[];
export function parseCards(text: string, options?: ParseOptions): (Card | Joker)[] {
  if (typeof text !== 'string') refuse(`Card text must be a string, not ${quote(text)}.`);
  if (text.length > MAX_TEXT_LENGTH)
    refuse(`Card text may have ${MAX_TEXT_LENGTH} characters at most.`);

  const list = readList(text, Boolean(options?.jokers));
  return typeof list === 'string' ? (readHand(text) ?? refuse(list)) : list;
}

/**
 * Reads exactly one card, as people and other programs write it.
 *
 * @throws A `CardGameError`: `invalid-card`, which quotes the part that is not a card.
 *
 * @example
 * ```ts
 * import { parseCard } from 'cardtable';
 *
 * parseCard('q♠').name; // => 'queen of spades'
 * ```
 */
export function parseCard(text: string, options?: { jokers?: false }): Card;
/**
 * Reads one card, which may be a joker.
 *
 * @throws A `CardGameError`: `invalid-card`, which quotes the part that is not a card.
 */
export function parseCard(text: string, options: ParseOptions): Card | Joker;
export function parseCard(text: string, options: ParseOptions = {}): Card | Joker {
  const [card, ...others] = parseCards(text, options);
  if (!card) refuse(`${quote(text)} is not a card.`);
  if (others.length > 0) refuse(`${quote(text)} is ${others.length + 1} cards, not one.`);
  return card;
}
