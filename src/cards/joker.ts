import type { CardLike, Color } from './card.js';

/** The code of the red joker or the black one. */
export type JokerCode = 'RJ' | 'BJ';

/**
 * A joker. It is not a {@link Card}, so code without jokers never meets a missing suit. Decks and
 * parsers give jokers only when asked.
 *
 * @example
 * ```ts
 * import { Deck, Joker } from 'cardtable';
 *
 * Deck.standard({ jokers: true }).draw() === Joker.black; // => true
 * ```
 */
export class Joker implements CardLike {
  /** The red joker. */
  static readonly red: Joker = new Joker('RJ', 'red');
  /** The black joker. */
  static readonly black: Joker = new Joker('BJ', 'black');

  /** `'RJ'` or `'BJ'`. */
  readonly code: JokerCode;
  /** The joker's colour. */
  readonly color: Color;
  /** `'red joker'` or `'black joker'`. */
  readonly name: string;

  private constructor(code: JokerCode, color: Color) {
    this.code = code;
    this.color = color;
    this.name = `${color} joker`;
    Object.freeze(this);
  }

  /** The code. */
  toString(): string {
    return this.code;
  }

  /** The code. */
  toJSON(): JokerCode {
    return this.code;
  }
}
