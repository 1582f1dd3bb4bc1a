// A set of up to 31 things, such as the 13 ranks or the 25 cells of a board, kept in one number.
//
// Search plays a thousand games for each move, and asks questions such as "which of the ranks that I
// hold fit?" millions of times. A `Set` or an array would make new objects for each answer. So each
// possible member is given one bit of a number: 1, 2, 4, 8 and so on. A set is the sum of its members'
// bits, and a union or an intersection is then a single instruction.
//
// This is the only file of the games that knows about bits. Sets never change: each function gives a
// new one.

/** Something that can be in a {@link BitSet}. Get its `alone` from {@link singletonAt}. */
export interface Member<Self> {
  /** The set that holds only this member. */
  readonly alone: BitSet<Self>;
}

declare const memberType: unique symbol;

/** The type keeps a set of ranks from being taken for a set of cells, or for a plain number. */
export type BitSet<Of> = number & { readonly [memberType]: Of };

export const EMPTY = 0 as BitSet<never>;

/** The set for the member at this place, from 0 to 30. Sets of the first n members are numbers below 2ⁿ. */
export function singletonAt<Of>(place: number): BitSet<Of> {
  return (1 << place) as BitSet<Of>;
}

/** Every set of the first `count` members. A set's place in this list is the set itself. */
export function allSetsOf<Of>(count: number): BitSet<Of>[] {
  return Array.from({ length: 2 ** count }, (_, set) => set as BitSet<Of>);
}

export function union<Of>(a: BitSet<Of>, b: BitSet<Of>): BitSet<Of> {
  return (a | b) as BitSet<Of>;
}

export function intersection<Of>(a: BitSet<Of>, b: BitSet<Of>): BitSet<Of> {
  return (a & b) as BitSet<Of>;
}

/** The members of `a` that are not in `b`. */
export function difference<Of>(a: BitSet<Of>, b: BitSet<Of>): BitSet<Of> {
  return (a & ~b) as BitSet<Of>;
}

export function has<Of>(set: BitSet<Of>, { alone }: Member<Of>): boolean {
  return (set & alone) !== 0;
}

export function overlaps<Of>(a: BitSet<Of>, b: BitSet<Of>): boolean {
  return (a & b) !== 0;
}

export function isSubset<Of>(part: BitSet<Of>, whole: BitSet<Of>): boolean {
  return (part & whole) === part;
}

/** Subtracting 1 clears the lowest bit and sets only bits below it, so this drops one member. */
export function withoutFirst<Of>(set: BitSet<Of>): BitSet<Of> {
  return (set & (set - 1)) as BitSet<Of>;
}

/**
 * The set of just the first member: a number and its negative share only their lowest bit. With `withoutFirst`, a loop can visit each member in turn.
 */
export function firstOf<Of>(set: BitSet<Of>): BitSet<Of> {
  return (set & -set) as BitSet<Of>;
}

export function hasSeveral<Of>(set: BitSet<Of>): boolean {
  return withoutFirst(set) !== 0;
}

export function sizeOf<Of>(set: BitSet<Of>): number {
  let size = 0;
  for (let rest = set; rest !== EMPTY; rest = withoutFirst(rest)) size++;
  return size;
}

export function setOf<Of>(members: readonly Member<Of>[]): BitSet<Of> {
  return members.reduce<BitSet<Of>>((set, { alone }) => union(set, alone), EMPTY);
}
