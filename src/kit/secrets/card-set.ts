// A set of a game's cards, by their numbers in the pack, so that twins are two members.
//
// Memory keeps such a set for every hidden card, and unites and compares them all the time. A set is a
// bigint with one bit for each card: that serves a pack of any size, never changes once made, and is
// equal to another by `===`.

declare const brand: unique symbol;
export type CardSet = bigint & { readonly [brand]: true };

export const NO_CARDS = 0n as CardSet;

const singletons: CardSet[] = [];

/** The set of just this card. */
export const alone = (number: number): CardSet =>
  (singletons[number] ??= (1n << BigInt(number)) as CardSet);

export function setOf(numbers: readonly number[]): CardSet {
  let set = NO_CARDS;
  for (const number of numbers) set = union(set, alone(number));
  return set;
}

export const union = (a: CardSet, b: CardSet): CardSet => (a | b) as CardSet;

export const intersection = (a: CardSet, b: CardSet): CardSet => (a & b) as CardSet;

export const difference = (a: CardSet, b: CardSet): CardSet => (a & ~b) as CardSet;

export const overlaps = (a: CardSet, b: CardSet): boolean => (a & b) !== 0n;

export const isSubset = (part: CardSet, whole: CardSet): boolean => (part & whole) === part;

/** The members, from the lowest. */
export function numbersIn(set: CardSet): number[] {
  const bits = set.toString(2);
  const numbers = [];
  for (let number = 0; number < bits.length; number++)
    if (bits[bits.length - 1 - number] === '1') numbers.push(number);
  return numbers;
}

export const toText = (set: CardSet): string => set.toString(16);

export const fromText = (text: string): CardSet => BigInt(`0x${text}`) as CardSet;
