import { CardGameError, quote } from '../errors.js';

/** The thirteen ranks, from 2 to ace. */
export const RANKS = /* @__PURE__ */ Object.freeze([
  '2',
  '3',
  '4',
  '5',
  '6',
  '7',
  '8',
  '9',
  '10',
  'J',
  'Q',
  'K',
  'A',
] as const);

/** The four suits, in alphabetical order. */
export const SUITS = /* @__PURE__ */ Object.freeze([
  'clubs',
  'diamonds',
  'hearts',
  'spades',
] as const);

/** `'2'` to `'10'`, `'J'`, `'Q'`, `'K'` or `'A'`. */
export type Rank = (typeof RANKS)[number];

/** `'clubs'`, `'diamonds'`, `'hearts'` or `'spades'`. */
export type Suit = (typeof SUITS)[number];

/** The colour of a card. */
export type Color = 'red' | 'black';

/** One of the 52 codes: a rank and a suit's initial, as in `'10H'` or `'QS'`. */
export type CardCode = `${Rank}${'C' | 'D' | 'H' | 'S'}`;

/** The least that a container needs of a card. Cards are equal when their codes are. */
export interface CardLike {
  /** Names the card. */
  readonly code: string;
}

export const RANK_NAMES = [
  'two',
  'three',
  'four',
  'five',
  'six',
  'seven',
  'eight',
  'nine',
  'ten',
  'jack',
  'queen',
  'king',
  'ace',
];

/**
 * One of the 52 standard cards. Cards are frozen, and each exists once.
 *
 * @example
 * ```ts
 * import { Card } from 'cardtable';
 *
 * const card = Card.of('QS');
 * card.name; // => 'queen of spades'
 * `${card}`; // => 'Q♠'
 * JSON.stringify(card); // => '"QS"'
 * ```
 */
export class Card implements CardLike {
  /** The card's rank and its suit's initial. */
  readonly code: CardCode;
  /** The card's rank. It has no built-in value: each game orders ranks its own way. */
  readonly rank: Rank;
  /** The card's suit. */
  readonly suit: Suit;
  /** Red for diamonds and hearts, black for clubs and spades. */
  readonly color: Color;
  /** The card as it is spoken, such as `'ten of hearts'`. */
  readonly name: string;
  /** Its place in a new pack, from 0 (2♣) to 51 (A♠), for a game's lookup tables. */
  readonly index: number;

  /** All 52 cards, by rank and then by suit. */
  static readonly all: readonly Card[] = Object.freeze(
    RANKS.flatMap((rank) => SUITS.map((suit) => new Card(rank, suit))),
  );

  private constructor(rank: Rank, suit: Suit) {
    // JavaScript engines keep one copy of each string that was used as a key. Passing the code through
    // an object's key makes comparing two codes as fast as comparing two references.
    this.code = Object.keys({ [rank + suit.charAt(0).toUpperCase()]: 0 })[0] as CardCode;
    this.rank = rank;
    this.suit = suit;
    this.color = suit === 'diamonds' || suit === 'hearts' ? 'red' : 'black';
    this.name = `${RANK_NAMES[RANKS.indexOf(rank)]} of ${suit}`;
    this.index = RANKS.indexOf(rank) * SUITS.length + SUITS.indexOf(suit);
    Object.freeze(this);
  }

  /**
   * The card with exactly this code. For text as people write it, use {@link parseCard}.
   *
   * @throws A `CardGameError`: `invalid-card` for any other text.
   */
  static of(this: unknown, code: CardCode): Card {
    const card = CARD_BY_CODE.get(code);
    if (!card) throw new CardGameError('invalid-card', `${quote(code)} is not a card code.`);
    return card;
  }

  /** The rank and the suit's symbol, such as `Q♠`. */
  toString(): string {
    return this.rank + '♣♦♥♠'.charAt(SUITS.indexOf(this.suit));
  }

  /** The code. */
  toJSON(): CardCode {
    return this.code;
  }
}

const CARD_BY_CODE = new Map<unknown, Card>(Card.all.map((card) => [card.code, card]));

/** Whether `value` is exactly one of the 52 codes. */
export function isCardCode(value: unknown): value is CardCode {
  return CARD_BY_CODE.has(value);
}
