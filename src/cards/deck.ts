import { CardGameError, quote, requireInteger } from '../errors.js';
import type { Random } from '../random/random.js';
import { Card, RANKS, type CardLike, type Rank } from './card.js';
import { CardContainer, requireCards } from './container.js';
import { Hand } from './hand.js';
import { Joker } from './joker.js';
import { fisherYates, type Shuffler } from './shufflers.js';

/** What {@link Deck.standard} puts in a deck. */
export interface DeckOptions {
  /** How many packs, from 1 (the default) to 1,000. */
  packs?: number;
  /** The ranks to keep. By default, all thirteen. */
  ranks?: readonly Rank[];
  /** How many jokers each pack has, up to 8, red and black by turns. `true` is two. */
  jokers?: boolean | number;
}

const MAX_PACKS = 1000;
const MAX_JOKERS = 8;
const MAX_HANDS = 10_000;

// Copying a frozen array is slow, so new decks start from this one.
const FULL_PACK = [...Card.all];

/**
 * A face-down stack to shuffle, cut, draw and deal from. Its last card is the next drawn.
 *
 * @example
 * ```ts
 * import { Deck, createRandom } from 'cardtable';
 *
 * const deck = Deck.standard().shuffle(createRandom('friday'));
 * const hands = deck.deal(4, 5);
 * hands.map((hand) => hand.size); // => [5, 5, 5, 5]
 * deck.size; // => 32
 * ```
 */
export class Deck<C extends CardLike = Card> extends CardContainer<C> {
  /** An unshuffled deck. Each pack runs from the twos at the bottom to the aces. */
  static standard(options?: DeckOptions & { jokers?: false | 0 }): Deck<Card>;
  /** An unshuffled deck with jokers on top of each pack. */
  static standard(options: DeckOptions): Deck<Card | Joker>;
  static standard(options: DeckOptions = {}): Deck<Card | Joker> {
    if (typeof options !== 'object' || !options) refuse(`Expected options, not ${quote(options)}.`);
    for (const key in options) {
      if (!['packs', 'ranks', 'jokers'].includes(key))
        refuse(`${quote(key)} is not a deck option.`);
    }
    const { packs = 1, ranks, jokers = 0 } = options;
    const jokerCount = typeof jokers === 'boolean' ? 2 * Number(jokers) : jokers;
    requireInteger('packs', packs, 1, MAX_PACKS);
    requireInteger('jokers', jokerCount, 0, MAX_JOKERS);

    const pack: (Card | Joker)[] = ranks === undefined ? FULL_PACK.slice() : cardsOfRanks(ranks);
    for (let i = 0; i < jokerCount; i++) pack.push(i % 2 === 0 ? Joker.red : Joker.black);
    const deck = new Deck<Card | Joker>();
    deck.items = packs === 1 ? pack : Array.from({ length: packs }, () => pack).flat();
    return deck;
  }

  /** Shuffles in place, by default with {@link fisherYates}. */
  shuffle(random: Random, shuffler: Shuffler = fisherYates): this {
    if (typeof random?.int !== 'function') refuse('A shuffle needs a Random.');
    const items = this.items.slice();
    shuffler(items, random);
    this.items = items;
    return this;
  }

  /** Takes the top card. */
  draw(): C;
  /** Takes the top `count` cards, and gives them in the order drawn. */
  draw(count: number): C[];
  draw(count?: number): C | C[] {
    if (count === undefined) {
      requireCards(this, 1);
      return this.items.pop() as C;
    }
    requireCards(this, count);
    if (count === 1) return [this.items.pop() as C];
    const drawn: C[] = [];
    while (drawn.length < count) drawn.push(this.items.pop() as C);
    return drawn;
  }

  /** Lifts off the top `count` cards and puts them underneath. */
  cut(count: number): this {
    requireCards(this, count);
    if (count < this.size) this.items = this.items.splice(this.size - count).concat(this.items);
    return this;
  }

  /** Deals new hands of `handSize` cards, one card at a time. */
  deal(handCount: number, handSize: number): Hand<C>[] {
    requireInteger('The number of hands', handCount, 0, MAX_HANDS);
    requireInteger('The hand size', handSize, 0);
    const hands = Array.from({ length: handCount }, () => new Hand<C>());
    this.draw(handCount * handSize).forEach((card, i) => hands[i % handCount]?.addCard(card));
    return hands;
  }
}

function refuse(message: string): never {
  throw new CardGameError('invalid-options', message);
}

function cardsOfRanks(ranks: readonly Rank[]): Card[] {
  if (!Array.isArray(ranks)) refuse(`ranks must be a list, not ${quote(ranks)}.`);
  for (const rank of ranks) {
    if (!RANKS.includes(rank)) refuse(`ranks has ${quote(rank)}, which is not a rank.`);
  }
  return FULL_PACK.filter((card) => ranks.includes(card.rank));
}
