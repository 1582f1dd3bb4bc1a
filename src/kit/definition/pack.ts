import { Card, HIDDEN, type CardLike } from '../../index.js';
import { describe, listOf, mistake } from '../mistakes.js';

const NOWHERE = -1;

/** Every card of a game, as its `deck` gives them. */
export class Pack {
  /** Twins are one object here, so nobody can tell them apart. A card's number is its place in this list. */
  readonly cards: readonly CardLike[];
  /** Each card once, without its twins. */
  readonly distinct: readonly CardLike[];
  readonly hasTwins: boolean;
  /** Each card's place in `distinct`, by its code. */
  readonly #places: Map<unknown, number>;
  /** The same for the standard cards, by their `index`, which is faster to look up. */
  readonly #placesByIndex: readonly number[];
  readonly #numbersByCode = new Map<unknown, number[]>();

  constructor(deck: unknown) {
    const given = listOf(deck, 'the deck') as CardLike[];
    this.cards = given.map((card, number) => {
      if (typeof card?.code !== 'string' || card.code === HIDDEN) {
        mistake(
          `card ${number} must be an object with a code other than "${HIDDEN}", not ${describe(card)}`,
        );
      }
      const numbers = this.#numbersByCode.get(card.code) ?? [];
      this.#numbersByCode.set(card.code, [...numbers, number]);
      return given[numbers[0] ?? number] as CardLike;
    });
    this.distinct = [...new Set(this.cards)];
    this.hasTwins = this.distinct.length < this.cards.length;
    this.#places = new Map(this.distinct.map(({ code }, place) => [code, place]));
    this.#placesByIndex = Card.all.map(({ code }) => this.#places.get(code) ?? NOWHERE);
  }

  /** The numbers of a card and its twins. */
  numbersOf(card: CardLike): readonly number[] {
    return this.#numbersByCode.get(card.code) ?? [];
  }

  /** The pack's own object for a card or a code; undefined if it has none. */
  find(card: unknown): CardLike | undefined {
    const place = this.#placeOf(card);
    return place === NOWHERE ? undefined : this.distinct[place];
  }

  require(card: unknown): CardLike {
    return (
      this.find(card) ??
      mistake(`${describe((card as CardLike | null)?.code ?? card)} is not a card of this game`)
    );
  }

  /** Sorts cards in place into the order of the deck. That order is public, so it tells nothing. */
  sort(cards: CardLike[]): CardLike[] {
    // Rules sort a few cards many times in a move, and for so few, inserting beats Array.prototype.sort.
    for (let count = 1; count < cards.length; count++) {
      const card = cards[count] as CardLike;
      const place = this.#placeOf(card);
      let at = count;
      for (; at > 0 && this.#placeOf(cards[at - 1]) > place; at--)
        cards[at] = cards[at - 1] as CardLike;
      cards[at] = card;
    }
    return cards;
  }

  #placeOf(card: unknown): number {
    if (card instanceof Card) return this.#placesByIndex[card.index] as number;
    const code = typeof card === 'string' ? card : (card as CardLike | null)?.code;
    return this.#places.get(code) ?? NOWHERE;
  }
}
