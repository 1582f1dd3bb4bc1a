// Checks what `pokerHand` is given.
import { Card, CardGameError, Joker, type CardCode } from '../../index.js';
import { add, noCards, type CardSet } from './rank-set.js';

const [FEWEST, MOST] = [5, 7];

function refuse(cause: string): never {
  throw new CardGameError('invalid-options', `pokerHand needs ${cause}.`);
}

/** It stops at the first card too many, since an iterable may have no end. */
function listFrom(given: unknown): unknown[] {
  const iterable = given as Partial<Iterable<unknown>> | null;
  if (typeof iterable !== 'object' || typeof iterable?.[Symbol.iterator] !== 'function') {
    if (typeof given === 'string') refuse('a list of cards, not text, which parseCards can read');
    const kind = typeof given === 'object' ? 'an object' : `a ${typeof given}`;
    refuse(`a list of cards, not ${given === null || given === undefined ? given : kind}`);
  }
  const list = [];
  for (const item of given as Iterable<unknown>)
    if (list.push(item) > MOST) refuse(`${FEWEST} to ${MOST} cards, not ${list.length} or more`);
  return list;
}

function cardFrom(item: unknown): Card {
  const code = typeof item === 'string' ? item : ((item as Partial<Card> | null)?.code ?? item);
  try {
    return Card.of(code as CardCode);
  } catch (error) {
    if (code !== Joker.red.code && code !== Joker.black.code) throw error;
    throw new CardGameError('invalid-card', `"${code}" is a joker, which pokerHand does not take.`);
  }
}

export function readCards(given: unknown): CardSet {
  const list: unknown[] = Array.isArray(given) ? given : listFrom(given);
  if (list.length < FEWEST || list.length > MOST)
    refuse(`${FEWEST} to ${MOST} cards, not ${list.length}`);
  const cards = noCards();
  for (const item of list) {
    const card = cardFrom(item);
    if (!add(cards, card.index)) refuse(`different cards, but ${card.code} is repeated`);
  }
  return cards;
}
