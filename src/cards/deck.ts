import { CardGameError, quote, requireInteger } from '../errors.js';
import { createRandom, type Random } from '../random/random.js';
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
  /**
   * An unshuffled deck. Each pack runs from the twos at the bottom to the aces.
   *
   * @throws A `CardGameError`: `invalid-options` for a wrong option.
   */
  static standard(options?: DeckOptions & { jokers?: false | 0 }): Deck<Card>;
  /**
   * An unshuffled deck with jokers on top of each pack.
   *
   * @throws A `CardGameError`: `invalid-options` for a wrong option.
   */
  static standard(options: DeckOptions): Deck<Card | Joker>;
  static standard(options: DeckOptions = {}): Deck<Card | Joker> {
    if (typeof options !== 'object' || !options) refuse(`Expected options, not ${quote(options)}.`);
    for (const key in options) {
      if (!['packs', 'ranks', 'jokers'].includes(key))
        refuse(`${quote(key)} is not a deck option.`);
    }
    const [packs, jokers] = [options.packs ?? 1, options.jokers ?? 0];
    const ranks = options.ranks ?? null;
    const jokerCount = typeof jokers === 'boolean' ? 2 * Number(jokers) : jokers;
    requireInteger('packs', packs, 1, MAX_PACKS);
    requireInteger('jokers', jokerCount, 0, MAX_JOKERS);

    const pack: (Card | Joker)[] = ranks === null ? FULL_PACK.slice() : cardsOfRanks(ranks);
    for (let i = 0; i < jokerCount; i++) pack.push(i % 2 === 0 ? Joker.red : Joker.black);
    const deck = new Deck<Card | Joker>();
    deck.items = packs === 1 ? pack : Array.from({ length: packs }, () => pack).flat();
    return deck;
  }

  /**
   * Makes a deck from what `toJSON` gave. For jokers or cards of your own, pass them as `pack`.
   *
   * @throws A `CardGameError`: `invalid-card` for a code that names no card.
   */
  static override fromJSON<C extends CardLike = Card>(
    json: readonly string[] | string,
    pack?: Iterable<C>,
  ): Deck<C> {
    return super.fromJSON(json, pack) as Deck<C>;
  }

  /**
   * Shuffles in place, by default with {@link fisherYates}. With no `random`, the order cannot be guessed or replayed.
   *
   * @throws A `CardGameError`: `invalid-options` if `random` is not a {@link Random}.
   */
  shuffle(random: Random = createRandom(), shuffler: Shuffler = fisherYates): this {
    if (typeof random?.int !== 'function') refuse('A shuffle needs a Random.');
    const items = this.items.slice();
    shuffler(items, random);
    this.items = items;
    return this;
  }

  /**
   * Takes the top card.
   *
   * @throws A `CardGameError`: `not-enough-cards` if there are too few, or `invalid-options` for a wrong count.
   */
  draw(): C;
  /**
   * Takes the top `count` cards, and gives them in the order drawn.
   *
   * @throws A `CardGameError`: `not-enough-cards` if there are too few, or `invalid-options` for a wrong count.
   */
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

  /**
   * Takes the bottom card.
   *
   * @throws A `CardGameError`: `not-enough-cards` if there are too few, or `invalid-options` for a wrong count.
   */
  drawFromBottom(): C;
  /**
   * Takes the bottom `count` cards, and gives them in the order drawn.
   *
   * @throws A `CardGameError`: `not-enough-cards` if there are too few, or `invalid-options` for a wrong count.
   */
  drawFromBottom(count: number): C[];
  drawFromBottom(count?: number): C | C[] {
    requireCards(this, count === undefined ? 1 : count);
    return count === undefined ? this.removeAt(0) : this.items.splice(0, count);
  }

  /**
   * Lifts off the top `count` cards and puts them underneath.
   *
   * @throws A `CardGameError`: `not-enough-cards` if there are too few, or `invalid-options` for a wrong count.
   */
  cut(count: number): this {
    requireCards(this, count);
    if (count < this.size) this.items = this.items.splice(this.size - count).concat(this.items);
    return this;
  }

  /**
   * Deals new hands of `handSize` cards, one card at a time. Given a list, it deals in packets: with
   * `[3, 2]`, every hand gets three cards at once, and then every hand two.
   *
   * @throws A `CardGameError`: `not-enough-cards` if there are too few, or `invalid-options` for a wrong count.
   */
  deal(handCount: number, handSize: number | readonly number[]): Hand<C>[] {
    const hands = emptyHands<C>(handCount, 0);
    if (!Array.isArray(handSize)) {
      requireInteger('The hand size', handSize, 0);
      return dealSingly(this.draw(handCount * handSize), hands);
    }
    const packets: readonly number[] = [...handSize];
    for (const packet of packets) requireInteger('The size of a packet', packet, 0);
    requireCards(this, handCount * packets.reduce((sum, packet) => sum + packet, 0));
    for (const packet of packets) for (const hand of hands) hand.addCards(this.draw(packet));
    return hands;
  }

  /**
   * Deals out every card, one at a time. If they do not come out even, the first hands get one more.
   *
   * @throws A `CardGameError`: `invalid-options` for a wrong count.
   */
  dealAll(handCount: number): Hand<C>[] {
    const hands = emptyHands<C>(handCount, 1);
    return dealSingly(this.draw(this.size), hands);
  }
}

function emptyHands<C extends CardLike>(count: number, fewest: number): Hand<C>[] {
  requireInteger('The number of hands', count, fewest, MAX_HANDS);
  return Array.from({ length: count }, () => new Hand<C>());
}

function dealSingly<C extends CardLike>(cards: C[], hands: Hand<C>[]): Hand<C>[] {
  cards.forEach((card, index) => hands[index % hands.length]?.addCard(card));
  return hands;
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
