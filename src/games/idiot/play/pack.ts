// The cards of both modules. The library's `Joker` has no rank and no index, so inside a game a joker
// is a card of a fourteenth rank. The rules can then compare, sort and look up all cards in one way.
import {
  Card,
  Deck,
  type CardCode,
  type CardLike,
  type JokerCode,
  type Rank,
} from '../../../index.js';
import type { IdiotJokersOptions } from '../options.js';

export type Code = CardCode | JokerCode;

/** One of the 52, or a joker. */
export interface IdiotCard extends CardLike {
  readonly code: Code;
  readonly rank: Rank | 'joker';
  /** Its place in a new pack. Jokers come after the aces, red before black. */
  readonly index: number;
}

const RED_JOKER: IdiotCard = { code: 'RJ', rank: 'joker', index: 52 };
const BLACK_JOKER: IdiotCard = { code: 'BJ', rank: 'joker', index: 53 };

export const isJokerCode = (code: unknown): code is JokerCode => code === 'RJ' || code === 'BJ';

export function cardOf(code: Code): IdiotCard {
  if (!isJokerCode(code)) return Card.of(code);
  return code === 'RJ' ? RED_JOKER : BLACK_JOKER;
}

/** Every card of a game, unshuffled. */
export function newDeck({ packs, joker }: IdiotJokersOptions): Deck<IdiotCard> {
  if (!joker) return Deck.standard({ packs });
  return new Deck(Deck.standard({ packs, jokers: true }).codes.map(cardOf));
}
