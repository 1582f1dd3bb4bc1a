// Reads a hand that is written suit by suit, as in bridge, where a suit is named once for all its cards.
import { Card, RANKS, SUITS, type Rank, type Suit } from '../card.js';
import { SUIT_SYMBOLS } from './one-card.js';

const SPADES_FIRST: readonly Suit[] = ['spades', 'hearts', 'diamonds', 'clubs'];
const RANK = /10|[2-9TJQKA]/gi;

/** The cards of one suit from ranks such as `KQ104`; null if there is anything else. A dash is none. */
function cardsOfSuit(suit: Suit, ranks: string): Card[] | null {
  if (!/^[\s,:;|—–\p{Variation_Selector}-]*$/u.test(ranks.replace(RANK, ''))) return null;
  const cards = (ranks.toUpperCase().match(RANK) ?? []).map((word) => {
    const rank = (word === 'T' ? '10' : word) as Rank;
    return Card.all[RANKS.indexOf(rank) * SUITS.length + SUITS.indexOf(suit)] as Card;
  });
  return new Set(cards).size === cards.length ? cards : null;
}

function joinSuits(suits: (Card[] | null)[]): Card[] | null {
  if (suits.includes(null)) return null;
  const cards = (suits as Card[][]).flat();
  return cards.length > 0 ? cards : null;
}

/** Only a whole hand shows its empty suits. Elsewhere a suit with no ranks means that the text was cut off. */
const isCutOff = (suits: (Card[] | null)[]): boolean =>
  suits.length < SUITS.length && suits.some((cards) => cards?.length === 0);

/** A hand in Portable Bridge Notation, such as `K7.T..A3`: four suits from spades down, perhaps after a seat, as `N:`. */
function readPbnHand(text: string): Card[] | null {
  const groups = text.replace(/^[NESW]:/i, '').split('.');
  if (groups.length !== SPADES_FIRST.length || /\s/.test(text)) return null;
  return joinSuits(SPADES_FIRST.map((suit, index) => cardsOfSuit(suit, groups[index] ?? '')));
}

/** A hand with each suit's symbol before its ranks, such as `♠ Q 6 ♥ 4 ♦ 9 ♣`. */
function readDiagram(text: string): Card[] | null {
  const groups = text.split(new RegExp(`(?=[${SUIT_SYMBOLS.join('')}])`));
  const named = groups.map(
    (group) => SUITS[SUIT_SYMBOLS.findIndex((symbols) => symbols.includes(group.charAt(0)))],
  );
  if (named.includes(undefined) || new Set(named).size < named.length) return null;
  const suits = groups.map((group, index) => cardsOfSuit(named[index] as Suit, group.slice(1)));
  return isCutOff(suits) ? null : joinSuits(suits);
}

/** A hand as Bridge Base Online's LIN files have it, such as `SAKHQD2C3`: initials from spades down, and no spaces. */
export function readLinHand(text: string): Card[] | null {
  const match = /^(S[\dTJQKA]*)?(H[\dTJQKA]*)?(D[\dTJQKA]*)?(C[\dTJQKA]*)?$/i.exec(text.trim());
  if (!match) return null;
  const suits = SPADES_FIRST.flatMap((suit, index) => {
    const group = match[index + 1];
    return group === undefined ? [] : [cardsOfSuit(suit, group.slice(1))];
  });
  // With one suit alone, words such as "cat" and "Skat" would be hands.
  return suits.length < 2 || isCutOff(suits) ? null : joinSuits(suits);
}

/** The cards, if the whole text is one hand in Portable Bridge Notation, or a diagram. */
export function readHandBySuit(text: string): Card[] | null {
  const hand = text.trim();
  return readPbnHand(hand) ?? readDiagram(hand);
}
