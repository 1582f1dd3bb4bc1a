// Reads one card at a given place in a text.
import { Card, RANKS, RANK_NAMES, SUITS } from '../card.js';
import { Joker } from '../joker.js';

/** The symbols of each suit, in the order of SUITS. */
export const SUIT_SYMBOLS = ['♣♧', '♦♢', '♥♡❤', '♠♤'];
const SUIT_SIGNS = /* @__PURE__ */ ['c', 'd', 'h', 's'].map(
  (initial, suit) => initial + SUIT_SYMBOLS[suit],
);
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
    // X1 and X2 are the Deck of Cards API's jokers. Unicode's white joker counts as the red one.
    joker: new RegExp(
      `(?<red>rj|x2(?!\\d)|red${space}joker|🂿|🃟)|bj|x1(?!\\d)|black${space}joker|🃏`,
      'iuy',
    ),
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

/** A card, and how it was written. */
export interface WrittenCard {
  card: Card | Joker;
  /** How many characters it took. */
  length: number;
  /** Which came first, for a card that was spelled out. */
  order?: 'rankFirst' | 'suitFirst';
  /** What stood between its rank and its suit. */
  gap?: string;
}

export function readCardAt(text: string, at: number): WrittenCard | null {
  const grammar = (cachedGrammar ??= buildGrammar());
  const pictured = picturedCard(text.codePointAt(at));
  if (pictured) return { card: pictured, length: 2 };
  const joker = matchAt(grammar.joker, text, at);
  if (joker) return { card: joker.groups?.red ? Joker.red : Joker.black, length: joker[0].length };
  for (const order of ['rankFirst', 'suitFirst'] as const) {
    const match = matchAt(grammar[order], text, at);
    const card = match?.groups && spelledCard(match.groups);
    if (match && card) return { card, length: match[0].length, order, gap: match.groups?.gap };
  }
  return null;
}

/** How many characters from `at` on are spaces, commas, brackets and the like. */
export function separatorsAt(text: string, at: number): number {
  const grammar = (cachedGrammar ??= buildGrammar());
  return matchAt(grammar.separators, text, at)?.[0].length ?? 0;
}
