import { HIDDEN, type CardLike } from '../../index.js';
import { describe, listOf, mistake } from '../mistakes.js';

/** Every card of a game, as its `deck` gives them. */
export class Pack {
  /** Twins are one object here, so nobody can tell them apart. A card's number is its place in this list. */
  readonly cards: readonly CardLike[];
  /** Each card once, without its twins. */
  readonly distinct: readonly CardLike[];
  /** Each card's place in `distinct`. */
  readonly #places: Map<CardLike, number>;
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
    this.#places = new Map(this.distinct.map((card, place) => [card, place]));
  }

  /** The numbers of a card and its twins. */
  numbersOf(card: CardLike): readonly number[] {
    return this.#numbersByCode.get(card.code) ?? [];
  }

  /** The pack's own object for a card or a code; undefined if it has none. */
  find(card: unknown): CardLike | undefined {
    const numbers = this.#numbersByCode.get(
      typeof card === 'string' ? card : (card as CardLike | null)?.code,
    );
    return numbers && this.cards[numbers[0] as number];
  }

  require(card: unknown): CardLike {
    return (
      this.find(card) ??
      mistake(`${describe((card as CardLike | null)?.code ?? card)} is not a card of this game`)
    );
  }

  /** Sorts cards in place into the order of the deck. That order is public, so it tells nothing. */
  sort(cards: CardLike[]): CardLike[] {
    if (cards.length < 2) return cards;
    // Rules sort a few cards many times in a move, and for so few, inserting beats Array.prototype.sort.
    const places: number[] = [];
    for (let count = 0; count < cards.length; count++) {
      const card = cards[count] as CardLike;
      const place = this.#places.get(card) as number;
      let at = count;
      for (; at > 0 && (places[at - 1] as number) > place; at--) {
        places[at] = places[at - 1] as number;
        cards[at] = cards[at - 1] as CardLike;
      }
      places[at] = place;
      cards[at] = card;
    }
    return cards;
  }
}
