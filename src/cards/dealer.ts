import { requireInteger } from '../errors.js';
import type { Random } from '../random/random.js';
import type { CardLike } from './card.js';
import { requireCards, type CardContainer } from './container.js';
import type { Deck } from './deck.js';
import { fisherYates, type Shuffler } from './shufflers.js';

/**
 * Deals one card at a time, round by round, until every hand has `handSize`. A full hand is passed
 * over. `onCard` hears of each card, with the place of its hand in `hands`.
 *
 * @throws A `CardGameError`: `not-enough-cards` if the deck is too small, or `invalid-options` for a wrong number.
 *
 * @example
 * ```ts
 * import { Deck, Hand, dealRounds } from 'cardtable';
 *
 * const hands = [new Hand(), new Hand()];
 * dealRounds(Deck.standard(), hands, 2);
 * hands.join(' | '); // => 'A♠ A♦ | A♥ A♣'
 * ```
 */
export function dealRounds<C extends CardLike>(
  deck: Deck<C>,
  hands: readonly CardContainer<NoInfer<C>>[],
  handSize: number,
  onCard?: (card: C, handIndex: number) => void,
): void {
  requireInteger('The hand size', handSize, 0);
  const needed = hands.reduce((sum, hand) => sum + Math.max(0, handSize - hand.size), 0);
  requireCards(deck, needed);
  for (let round = 0; round < Math.min(handSize, needed); round++) {
    for (let handIndex = 0; handIndex < hands.length; handIndex++) {
      const hand = hands[handIndex] as CardContainer<C>;
      if (hand.size >= handSize) continue;
      const card = deck.draw();
      hand.addCard(card);
      onCard?.(card, handIndex);
    }
  }
}

/** What a cut with gifts brought. */
export interface Cut<C> {
  /** How many cards were lifted off. */
  depth: number;
  /** The cards that the cutter took from the deck, in the order taken. */
  gifts: C[];
  /** Whether the cutter reached the limit and the next card would have been a gift too. */
  tooMany: boolean;
}

/**
 * Cuts at a random place, with at least one card on each side. The cutter then takes the top card
 * for as long as it is a gift, up to `limit` of them.
 *
 * @throws A `CardGameError`: `not-enough-cards` if the deck is too small, or `invalid-options` for a wrong number.
 *
 * @example
 * ```ts
 * import { Deck, createRandom, cutWithGifts } from 'cardtable';
 *
 * const random = createRandom('friday');
 * const deck = Deck.standard().shuffle(random);
 * const { gifts } = cutWithGifts(deck, random, { limit: 3, isGift: (card) => card.rank === '7' });
 * deck.size + gifts.length; // => 52
 * ```
 */
export function cutWithGifts<C extends CardLike>(
  deck: Deck<C>,
  random: Random,
  { limit, isGift }: { limit: number; isGift: (card: C) => boolean },
): Cut<C> {
  requireInteger('limit', limit, 0);
  requireCards(deck, 2);
  const depth = 1 + random.int(deck.size - 1);
  const afterCut = (count: number): C => deck.at(-1 - ((depth + count) % deck.size)) as C;
  // Looking comes before moving, so that an `isGift` that throws leaves the deck as it was.
  let run = 0;
  while (run <= limit && run < deck.size && isGift(afterCut(run))) run++;
  return { depth, gifts: deck.cut(depth).draw(Math.min(run, limit)), tooMany: run > limit };
}

/** How {@link drawWithRecycling} makes a new stock. */
export interface Recycling {
  /** The source of the shuffle. */
  random: Random;
  /** By default, {@link fisherYates}. */
  shuffler?: Shuffler;
  /** Hears how many cards went from the pile to the stock. */
  onRecycle?: (count: number) => void;
}

/**
 * Draws `count` cards. If the stock runs out first, all of the pile but its top card is shuffled
 * into a new stock. If that runs out too, it gives only the cards that there were.
 *
 * @throws A `CardGameError`: `invalid-options` for a wrong count.
 *
 * @example
 * ```ts
 * import { Deck, Pile, createRandom, drawWithRecycling, parseCards } from 'cardtable';
 *
 * const pile = new Pile(parseCards('3C 9H'));
 * drawWithRecycling(new Deck(), pile, 2, { random: createRandom() }).join(' '); // => '3♣'
 * `${pile}`; // => '9♥'
 * ```
 */
export function drawWithRecycling<C extends CardLike>(
  stock: Deck<C>,
  pile: CardContainer<NoInfer<C>>,
  count: number,
  recycling: Recycling,
): C[] {
  requireInteger('The number of cards', count, 0);
  if (count > stock.size && pile.size > 1) recycle(stock, pile, recycling);
  return stock.draw(Math.min(count, stock.size));
}

/** Shuffles all of the pile but its top card, and puts it under the stock. */
function recycle<C extends CardLike>(
  stock: Deck<C>,
  pile: CardContainer<C>,
  recycling: Recycling,
): void {
  const { random, shuffler = fisherYates, onRecycle } = recycling;
  const recycled = pile.cards.slice(0, -1);
  shuffler(recycled, random);
  pile.addCards(pile.removeAll().slice(-1));
  stock.addCards(recycled).cut(recycled.length);
  onRecycle?.(recycled.length);
}
