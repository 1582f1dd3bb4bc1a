// A set of ranks is one number, with a bit for each rank: the lowest bit for the two, and the thirteenth for the ace.
//
//                A K Q J 10 9 8 7 6 5 4 3 2
//   K, 9, 8, 2   0 1 0 0  0 1 1 0 0 0 0 0 1
//
// So one step of the processor deals with all the ranks at once. `|` joins two sets, `&` keeps what they share, and
// counting the leading zeros finds the highest rank. Shifting left moves every rank one up, so a set `&` its own shift
// has the ranks that are held with the one below, and four such shifts leave the tops of straights.
//
// A set of cards is four such numbers, one for each suit, and a rank is a pair if it is in two of them. A card's `index`
// is four times its rank plus its suit, so `>> 2` gives the one and `& 3` the other. No other file knows of the bits.
import { Card } from '../../index.js';

/** A rank's place in `RANKS`: 0 for the two, up to 12 for the ace. */
export type RankIndex = number;
export type RankSet = number & { readonly '~set of': 'ranks' };
/** The ranks that are held in each suit, in the order of `SUITS`. */
export type CardSet = [RankSet, RankSet, RankSet, RankSet];
type SuitIndex = 0 | 1 | 2 | 3;

export const ACE: RankIndex = 12;
const NONE = 0 as RankSet;

export const isAny = (ranks: RankSet): boolean => ranks !== NONE;

/** The set must not be empty. */
export const highest = (ranks: RankSet): RankIndex => 31 - Math.clz32(ranks);

export const without = (ranks: RankSet, rank: RankIndex): RankSet =>
  (ranks & ~(1 << rank)) as RankSet;

/** The top rank of each straight among these. A copy of the ace goes below the two, for 5-4-3-2-A. */
export function topsOfStraights(ranks: RankSet): RankSet {
  const run = (ranks << 1) | (ranks >> ACE);
  return ((run & (run << 1) & (run << 2) & (run << 3) & (run << 4)) >> 1) as RankSet;
}

/** `n & (n - 1)` drops the lowest bit, so this asks whether any is left after four have gone. */
function hasFive(ranks: RankSet): boolean {
  let left = ranks & (ranks - 1);
  left &= left - 1;
  left &= left - 1;
  return (left & (left - 1)) !== 0;
}

export const noCards = (): CardSet => [NONE, NONE, NONE, NONE];

/** Adds the card with this `index`, and gives false if it was there already. */
export function add(cards: CardSet, index: number): boolean {
  const suit = (index & 3) as SuitIndex;
  const before = cards[suit];
  cards[suit] = (before | (1 << (index >> 2))) as RankSet;
  return cards[suit] !== before;
}

/** Takes out a card of a rank that is held: of several, that of the last suit. */
export function take(cards: CardSet, rank: RankIndex): Card {
  // A bit for each suit that has the rank. A loop over the suits would be slower, as its end cannot be foreseen.
  const suits =
    ((cards[0] >> rank) & 1) |
    (((cards[1] >> rank) & 1) << 1) |
    (((cards[2] >> rank) & 1) << 2) |
    (((cards[3] >> rank) & 1) << 3);
  const suit = (31 - Math.clz32(suits)) as SuitIndex;
  cards[suit] = without(cards[suit], rank);
  return Card.all[4 * rank + suit] as Card;
}

export const heldOnce = (cards: CardSet): RankSet =>
  (cards[0] | cards[1] | cards[2] | cards[3]) as RankSet;

/** Twice or more. */
export function heldTwice({ 0: c, 1: d, 2: h, 3: s }: CardSet): RankSet {
  return ((c & d) | (h & s) | ((c | d) & (h | s))) as RankSet;
}

/** Three times or more. */
export function heldThrice({ 0: c, 1: d, 2: h, 3: s }: CardSet): RankSet {
  return ((c & d & (h | s)) | (h & s & (c | d))) as RankSet;
}

export const heldFourTimes = (cards: CardSet): RankSet =>
  (cards[0] & cards[1] & cards[2] & cards[3]) as RankSet;

/** The cards of the suit that has five or more; undefined if none has. */
export function flushIn(cards: CardSet): CardSet | undefined {
  const suit = cards.findIndex(hasFive);
  if (suit < 0) return undefined;
  const flush = noCards();
  flush[suit as SuitIndex] = cards[suit as SuitIndex];
  return flush;
}
