import { CardGameError, quote } from '../errors.js';
import { RANKS, SUITS, type Card, type Rank, type Suit } from './card.js';
import { CardContainer } from './container.js';

/**
 * An order for sorting, with the trumps last and so highest. Other suits go as in {@link bySuit}.
 *
 * @param trump - Null for no trumps.
 * @param ranks - From lowest to highest, if not from 2 to ace. A rank that is left out is lowest.
 *
 * @throws A `CardGameError`: `invalid-options` for a wrong suit or rank.
 *
 * @example
 * ```ts
 * import { Hand, byTrump, parseCards } from 'cardtable';
 *
 * `${new Hand(parseCards('2C AS KH')).sort(byTrump('clubs'))}`; // => 'K♥ A♠ 2♣'
 * ```
 */
export function byTrump(
  trump: Suit | null,
  ranks: readonly Rank[] = RANKS,
): (a: Card, b: Card) => number {
  if (trump !== null && !SUITS.includes(trump)) {
    throw new CardGameError(
      'invalid-options',
      `trump must be a suit or null, not ${quote(trump)}.`,
    );
  }
  if (!Array.isArray(ranks) || !ranks.every((rank) => RANKS.includes(rank))) {
    throw new CardGameError(
      'invalid-options',
      'ranks must be a list of ranks, such as "10" and "A".',
    );
  }
  const suitPlace = ({ suit }: Card): number =>
    suit === trump ? SUITS.length : SUITS.indexOf(suit);
  return (a, b) => suitPlace(a) - suitPlace(b) || ranks.indexOf(a.rank) - ranks.indexOf(b.rank);
}

/**
 * Which card wins a trick, as its place in the order played: the highest trump, or else the highest
 * card of the suit led. Of two alike, the first wins.
 *
 * @param ranks - From lowest to highest, if not from 2 to ace.
 *
 * @throws A `CardGameError`: `not-enough-cards` for an empty trick, `invalid-card` for a card with no suit, or `invalid-options` for a wrong suit or rank.
 *
 * @example
 * ```ts
 * import { parseCards, trickWinner } from 'cardtable';
 *
 * const trick = parseCards('9H KH AS 2C');
 * trickWinner(trick); // => 1
 * trickWinner(trick, 'clubs'); // => 3
 * ```
 */
export function trickWinner(
  trick: Iterable<Card>,
  trump: Suit | null = null,
  ranks: readonly Rank[] = RANKS,
): number {
  const compare = byTrump(trump, ranks);
  const { cards } = new CardContainer(trick);
  const [led] = cards;
  if (!led) throw new CardGameError('not-enough-cards', 'An empty trick has no winner.');
  const stranger = cards.find((card) => !SUITS.includes(card.suit));
  if (stranger) throw new CardGameError('invalid-card', `${quote(stranger.code)} has no suit.`);

  const contenders = cards.filter(({ suit }) => suit === trump || suit === led.suit);
  return cards.indexOf(contenders.reduce((best, card) => (compare(card, best) > 0 ? card : best)));
}
