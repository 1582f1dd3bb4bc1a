// The texts that the values of any message may need.
import { Card, RANKS, RANK_NAMES, SUITS, isCardCode, type CardLike } from '../../cards/card.js';
import { HIDDEN } from '../../cards/hidden.js';
import { Joker } from '../../cards/joker.js';
import { ANIMALS, NUMBERED_SEAT } from '../seat-names.js';
import type { Message, Value } from '../wording.js';

export const COMMON = {
  you: 'you',
  nobody: 'nobody',
  aCard: 'a card',
  cards: '{n, plural, one {# card} other {# cards}}',
  points: '{n, plural, one {# point} other {# points}}',
  cardName: '{rank} of {suit}',
};

/** The engine's and the host's own refusals. */
const REFUSALS = [
  'The game is over.',
  'That move is not legal now.',
  'The rules cannot judge that move.',
];

export const commonTexts = (): string[] => [
  ...Object.values(COMMON),
  ...REFUSALS,
  ...SUITS,
  ...RANK_NAMES,
  Joker.red.name,
  Joker.black.name,
  ...ANIMALS,
  NUMBERED_SEAT,
];

/** "ace", or "7". */
export function labelOfRank(rank: string): Value {
  const name = RANK_NAMES[RANKS.indexOf(rank as Card['rank'])];
  return name !== undefined && Number.isNaN(Number(rank)) ? { text: name } : rank;
}

/** One of the 52 as it is spoken, such as "queen of spades"; undefined for any other card. */
export function spokenNameOf(card: CardLike): Message | undefined {
  if (!isCardCode(card.code) || !('suit' in card)) return undefined;
  const { rank, suit } = Card.of(card.code);
  const rankName = RANK_NAMES[RANKS.indexOf(rank)] as string;
  return [COMMON.cardName, { rank: { text: rankName }, suit: { text: suit } }];
}

/** "a card", or "7 cards". */
export const countOfCards = (n: number): Value =>
  n === 1 ? { text: COMMON.aCard } : { text: COMMON.cards, params: { n } };

/**
 * For a line of the log: the cards by name if the reader sees them and they are few, and otherwise how many. Either way,
 * `plural` sees their number.
 */
export const fewCards = (codes: readonly string[]): Value => ({
  cards: codes.length > 6 ? codes.map(() => HIDDEN) : codes,
});

/** Only some games need this text, so each of those declares it. */
export const ONE_OF_RANK =
  '{rank, select, 8 {an 8} J {a jack} Q {a queen} K {a king} A {an ace} other {a {rank}}}';

/** "a 7", or "an ace". */
export const oneOfRank = (rank: string): Value => ({ text: ONE_OF_RANK, params: { rank } });
