import { CardGameError, quote, requireInteger } from '../errors.js';
import { Card, type CardLike } from './card.js';

/**
 * An ordered list of cards, and the base of {@link Deck}, {@link Hand} and {@link Pile}. It runs
 * from bottom to top, matches cards by code, and is unchanged by an operation that fails.
 *
 * @typeParam C - Any object with a `code`, so tarot cards serve as well as standard ones.
 *
 * @example
 * ```ts
 * import { Card, CardContainer, parseCards } from 'cardtable';
 *
 * const trick = new CardContainer(parseCards('AS KH'));
 * trick.addCard(Card.of('2D'));
 * trick.removeCard('KH');
 * trick.codes; // => ['AS', '2D']
 * ```
 */
export class CardContainer<C extends CardLike = Card> implements Iterable<C> {
  /** The cards themselves, bottom to top. */
  declare protected items: C[];

  /** Makes a container of `cards`, given from bottom to top. */
  constructor(cards?: Iterable<C>) {
    this.items = cards === undefined ? [] : listOfCards(cards);
  }

  /**
   * Makes a container from what `toJSON` gave, or from its JSON text. For jokers or cards of your own,
   * pass `pack`: the cards that the codes may name.
   *
   * @throws A {@link CardGameError}, `invalid-card`, for a code that names none of them.
   */
  static fromJSON<C extends CardLike = Card>(
    json: readonly string[] | string,
    pack?: Iterable<C>,
  ): CardContainer<C> {
    const byCode = new Map<unknown, CardLike>();
    for (const card of listOfCards<CardLike>(pack ?? Card.all)) byCode.set(card.code, card);
    const cards = listOf(typeof json === 'string' ? parseCodes(json) : json).map(
      (code) => byCode.get(code) ?? refuseValue('Expected the code of a card in the pack', code),
    );
    return new this(cards as C[]);
  }

  /** How many cards there are. */
  get size(): number {
    return this.items.length;
  }

  /** A copy of the list of cards, bottom to top. */
  get cards(): readonly C[] {
    return this.items.slice();
  }

  /** The cards' codes, bottom to top. */
  get codes(): C['code'][] {
    return this.items.map((card) => card.code);
  }

  /** The top card, left where it is; undefined if there are no cards. */
  topCard(): C | undefined {
    const { items } = this;
    return items.length > 0 ? items[items.length - 1] : undefined;
  }

  /** The card at `index`, where 0 is the bottom and −1 the top; undefined if there is none. */
  at(index: number): C | undefined {
    const place = index < 0 ? index + this.items.length : index;
    return place >= 0 ? this.items[place] : undefined;
  }

  /** Whether this card, or a card with this code, is here. */
  has(card: C | C['code']): boolean {
    return placeOf(this.items, card) >= 0;
  }

  /**
   * Puts a card on top.
   *
   * @throws A `CardGameError`: `invalid-card` for what is not a card.
   */
  addCard(card: C): this {
    requireCard(card);
    this.items.push(card);
    return this;
  }

  /**
   * Puts cards on top, in the order given.
   *
   * @throws A `CardGameError`: `invalid-card` for what is not a card.
   */
  addCards(cards: Iterable<C>): this {
    for (const card of listOfCards(cards)) this.items.push(card);
    return this;
  }

  /**
   * Puts cards underneath, in the order given: the first becomes the bottom card.
   *
   * @throws A `CardGameError`: `invalid-card` for what is not a card.
   */
  addToBottom(cards: C | Iterable<C>): this {
    const isOneCard = typeof (cards as C | undefined)?.code === 'string';
    this.items = listOfCards(isOneCard ? [cards as C] : (cards as Iterable<C>)).concat(this.items);
    return this;
  }

  /**
   * Takes out the card at `index`, where 0 is the bottom and −1 the top, even if it has a twin.
   *
   * @throws A `CardGameError`: `not-enough-cards` if there is none there, or `invalid-options` for an index that is not whole.
   */
  removeAt(index: number): C {
    if (!Number.isInteger(index)) {
      throw new CardGameError(
        'invalid-options',
        `index must be a whole number, not ${quote(index)}.`,
      );
    }
    if (this.at(index) === undefined) {
      throw new CardGameError(
        'not-enough-cards',
        `There is no card at ${index}: there are ${this.size}.`,
      );
    }
    return this.items.splice(index, 1)[0] as C;
  }

  /**
   * Takes out a card, or a card with this code. Of two alike, it takes the higher.
   *
   * @throws A `CardGameError`: `not-enough-cards` for a card that is not here.
   */
  removeCard(card: C | C['code']): C {
    return takeFrom<C>(this.items, card);
  }

  /**
   * Takes out all these cards, in the order given; or none, if one is missing.
   *
   * @throws A `CardGameError`: `not-enough-cards` for a card that is not here.
   */
  removeCards(cards: Iterable<C | C['code']>): C[] {
    const rest = this.items.slice();
    const removed = listOf(cards).map((card) => takeFrom<C>(rest, card));
    this.items = rest;
    return removed;
  }

  /** Takes out every card, and gives them from bottom to top. */
  removeAll(): C[] {
    const removed = this.items;
    this.items = [];
    return removed;
  }

  /** A new container of the same class, with the same cards. Changing one does not change the other. */
  clone(): this {
    const copy = new (this.constructor as new (cards: C[]) => this)(this.items);
    // A subclass may have a constructor that does not take the cards.
    copy.items = this.items.slice();
    return copy;
  }

  /** Goes through the cards that are here now, from bottom to top. */
  [Symbol.iterator](): IterableIterator<C> {
    return this.items.slice().values();
  }

  /** The cards from bottom to top, as in `A♠ K♥`. */
  toString(): string {
    const label = (card: C): string => (card.toString === {}.toString ? card.code : `${card}`);
    return this.items.map(label).join(' ');
  }

  /** The codes, from which `fromJSON` makes the container again. */
  toJSON(): C['code'][] {
    return this.codes;
  }
}

/** Refuses to take `count` cards from a container that has fewer. */
export function requireCards(container: { size: number }, count: number): void {
  requireInteger('The number of cards', count, 0);
  if (count <= container.size) return;
  const message = `Not enough cards: ${count} wanted, ${container.size} left.`;
  throw new CardGameError('not-enough-cards', message);
}

function requireCard(card: CardLike): void {
  if (typeof card?.code !== 'string') refuseValue('A card is an object with a code', card);
}

function refuseValue(expected: string, value: unknown): never {
  throw new CardGameError('invalid-card', `${expected}, not ${quote(value)}.`);
}

function parseCodes(text: string): string[] {
  try {
    return JSON.parse(text.trim()) as string[];
  } catch {
    refuseValue('Expected a JSON list of card codes', text);
  }
}

function listOf<T>(items: Iterable<T>): T[] {
  if (Array.isArray(items)) return items.slice();
  if (typeof items === 'object' && typeof items?.[Symbol.iterator] === 'function')
    return [...items];
  refuseValue('Expected a list of cards', items);
}

function listOfCards<C extends CardLike>(cards: Iterable<C>): C[] {
  const list = listOf(cards);
  for (const card of list) requireCard(card);
  return list;
}

const codeOf = (card: CardLike | string): string => (typeof card === 'string' ? card : card?.code);

function placeOf(items: readonly CardLike[], card: CardLike | string): number {
  const code = codeOf(card);
  let place = items.length - 1;
  while (place >= 0 && (items[place] as CardLike).code !== code) place--;
  return place;
}

function takeFrom<C extends CardLike>(items: C[], card: C | string): C {
  const place = placeOf(items, card);
  if (place < 0) throw new CardGameError('not-enough-cards', `${quote(codeOf(card))} is not here.`);
  const taken = items[place] as C;
  // Closing the gap by hand is several times faster than splice, which makes an array each time.
  for (let i = place + 1; i < items.length; i++) items[i - 1] = items[i] as C;
  items.pop();
  return taken;
}
