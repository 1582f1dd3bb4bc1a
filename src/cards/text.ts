import { CardGameError, quote } from '../errors.js';
import { Card, RANKS, RANK_NAMES, SUITS } from './card.js';
import { Joker } from './joker.js';

/** Settings for {@link parseCard} and {@link parseCards}. */
export interface ParseOptions {
  /** Whether the text may name jokers. Off by default. */
  jokers?: boolean;
}

const MAX_TEXT_LENGTH = 100_000;
const SUIT_SIGNS = ['c♣♧', 'd♦♢', 'h♥♡', 's♠♤'];
const ACE = 12;

interface Grammar {
  separators: RegExp;
  joker: RegExp;
  rankFirst: RegExp;
  suitFirst: RegExp;
}

let cachedGrammar: Grammar | undefined;

function buildGrammar(): Grammar {
  const rank = `(?<rank>${RANK_NAMES.join('|')}|deuce|(?:1[0-4]|\\d)(?!\\d)|[tjqka])`;
  const suit = `(?<suit>(?:club|diamond|heart|spade)s?|[${SUIT_SIGNS.join('')}])[\\ufe0e\\ufe0f]?`;
  const space = '[\\p{Zs}\\t\\u200b_-]*';
  const gap = `(?<gap>${space}(?:of${space})?)`;
  return {
    separators: /(?:[\s\u0085\u200b\u200e\u200f\u2060,;|/()[\]{}"']|\ufe0e|\ufe0f)*/y,
    joker: new RegExp(`(?<red>rj|red${space}joker|🂿)|bj|black${space}joker|🃏`, 'iuy'),
    rankFirst: new RegExp(rank + gap + suit, 'iuy'),
    suitFirst: new RegExp(suit + gap + rank, 'iuy'),
  };
}

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

/** Numbers count as programs count them: 1 and 14 are aces, 11 to 13 the courts, and 0 a ten. */
function rankIndex(word: string): number {
  if (word === '0' || word === 't') return RANKS.indexOf('10');
  if (word === '1') return ACE;
  if (word === 'deuce') return 0;
  if (/\d/.test(word)) return Number(word) - 2;
  return word.length > 1
    ? RANK_NAMES.indexOf(word)
    : RANKS.findIndex((r) => r === word.toUpperCase());
}

function spelledCard({ rank = '', suit = '', gap = '' }: Record<string, string>): Card | undefined {
  // "kings" is a word, not the king of spades.
  if (rank.length > 2 && gap === '' && /^[a-z]$/i.test(suit)) return undefined;
  const suitIndex = SUIT_SIGNS.findIndex((signs) => signs.includes(suit.charAt(0).toLowerCase()));
  if (suitIndex < 0) return undefined;
  return Card.all[rankIndex(rank.toLowerCase()) * SUITS.length + suitIndex];
}

/** Unicode has a row of 16 for each suit from spades down, with a knight after the jack. */
function picturedCard(codePoint = 0): Card | undefined {
  const row = (codePoint - 0x1f0a0) >> 4;
  const rank = [-1, ACE, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, -1, 10, 11, -1][codePoint & 15] ?? -1;
  return row < 0 || row > 3 || rank < 0 ? undefined : Card.all[rank * SUITS.length + 3 - row];
}

function readCardAt(text: string, at: number, grammar: Grammar): [Card | Joker, number] | null {
  const pictured = picturedCard(text.codePointAt(at));
  if (pictured) return [pictured, 2];
  const joker = matchAt(grammar.joker, text, at);
  if (joker) return [joker.groups?.red ? Joker.red : Joker.black, joker[0].length];
  for (const pattern of [grammar.rankFirst, grammar.suitFirst]) {
    const match = matchAt(pattern, text, at);
    const card = match?.groups && spelledCard(match.groups);
    if (match && card) return [card, match[0].length];
  }
  return null;
}

function refuse(message: string): never {
  throw new CardGameError('invalid-card', message);
}

/**
 * Reads any number of cards, as people and other programs write them.
 *
 * @example
 * ```ts
 * import { parseCards } from 'cardtable';
 *
 * parseCards('ace of spades, 10♥ Jc3d').map((card) => card.code); // => ['AS', '10H', 'JC', '3D']
 * ```
 */
export function parseCards(text: string, options?: { jokers?: false }): Card[];
/** Reads cards among which there may be jokers. */
export function parseCards(text: string, options: ParseOptions): (Card | Joker)[];
export function parseCards(text: string, options?: ParseOptions): (Card | Joker)[] {
  if (typeof text !== 'string') refuse(`Card text must be a string, not ${quote(text)}.`);
  if (text.length > MAX_TEXT_LENGTH)
    refuse(`Card text may have ${MAX_TEXT_LENGTH} characters at most.`);

  const grammar = (cachedGrammar ??= buildGrammar());
  const cards: (Card | Joker)[] = [];
  let wordStart = 0;
  for (let at = 0; ;) {
    const skipped = matchAt(grammar.separators, text, at)?.[0].length ?? 0;
    at += skipped;
    if (at === text.length) return cards;
    // A fault is quoted with the whole word that it is in, unless that is too long to show.
    if (skipped > 0 || at - wordStart > 20) wordStart = at;

    const found = readCardAt(text, at, grammar);
    if (!found) refuse(`${quote(text.slice(wordStart).split(/[\s,;]/, 1)[0])} is not a card.`);
    const [card, length] = found;
    if (card instanceof Joker && !options?.jokers) {
      refuse(`${quote(text.slice(at, at + length))} is a joker, and jokers were not asked for.`);
    }
    cards.push(card);
    at += length;
  }
}

/**
 * Reads exactly one card, as people and other programs write it.
 *
 * @example
 * ```ts
 * import { parseCard } from 'cardtable';
 *
 * parseCard('q♠').name; // => 'queen of spades'
 * ```
 */
export function parseCard(text: string, options?: { jokers?: false }): Card;
/** Reads one card, which may be a joker. */
export function parseCard(text: string, options: ParseOptions): Card | Joker;
export function parseCard(text: string, options: ParseOptions = {}): Card | Joker {
  const [card, ...others] = parseCards(text, options);
  if (!card) refuse(`${quote(text)} is not a card.`);
  if (others.length > 0) refuse(`${quote(text)} is ${others.length + 1} cards, not one.`);
  return card;
}
