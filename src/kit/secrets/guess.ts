// Deals the unknown cards at random into the unknown slots, so that each slot gets a card that it could be.
import { CardGameError, type Random } from '../../index.js';
import { isSubset, numbersIn, overlaps, type CardSet } from './card-set.js';
import type { ReadLimit } from './memory-text.js';

const NOBODY = -1;

/** How many swaps are tried for each slot, to even out what dealing slot by slot leaves uneven. */
const SWAPS_FOR_EACH_SLOT = 2;

/** How many deals are tried for one that keeps every limit by luck, and then how many swaps to mend the last. */
const MAX_DEALS = 10;
const MAX_MENDING_SWAPS = 5000;

/** Slots that could be the same cards. */
interface Group {
  cards: number[];
  /** By a card's number: 1 if it is among `cards`. */
  allows: Uint8Array;
  slots: number[];
}

/** The work that all guesses for one memory share. */
export class Guesser {
  /** The narrowest first. */
  readonly #groups: Group[];
  readonly #groupOfSlot: Group[];
  readonly #limits: { cards: Set<number>; most: number; slots: number[] }[];
  readonly #packSize: number;
  /** If any two sets are apart or one within the other, dealing the narrowest first is exactly fair. */
  readonly #isFairAsDealt: boolean;

  /** `couldBe` has a set for each unknown slot. */
  constructor(couldBe: readonly CardSet[], limits: readonly ReadLimit[], packSize: number) {
    this.#limits = limits.map((limit) => ({ ...limit, cards: new Set(numbersIn(limit.cards)) }));
    const bySet = new Map<CardSet, Group>();
    let previous: Group | undefined;
    this.#groupOfSlot = couldBe.map((set, slot) => {
      let group = set === couldBe[slot - 1] ? previous : bySet.get(set);
      if (!group) {
        group = { cards: numbersIn(set), allows: new Uint8Array(packSize), slots: [] };
        for (const card of group.cards) group.allows[card] = 1;
        bySet.set(set, group);
      }
      group.slots.push(slot);
      return (previous = group);
    });
    this.#groups = [...bySet.values()].sort((a, b) => a.cards.length - b.cards.length);
    this.#packSize = packSize;
    const sets = [...bySet.keys()];
    this.#isFairAsDealt = sets.every((a, index) =>
      sets.every(
        (b, other) => other <= index || !overlaps(a, b) || isSubset(a, b) || isSubset(b, a),
      ),
    );
  }

  /** A card's number for each slot. */
  guess(random: Random): number[] {
    let cardIn = this.#deal(random);
    for (let deals = 1; this.#excess(cardIn) > 0; deals++) {
      if (deals === MAX_DEALS) return this.#mend(cardIn, random);
      cardIn = this.#deal(random);
    }
    return cardIn;
  }

  /** How many cards too many the limits have. */
  #excess(cardIn: readonly number[]): number {
    let excess = 0;
    for (const { cards, most, slots } of this.#limits) {
      excess += Math.max(
        0,
        slots.filter((slot) => cards.has(cardIn[slot] as number)).length - most,
      );
    }
    return excess;
  }

  /** Makes random swaps that break no more limits than before, until none is broken. */
  #mend(cardIn: number[], random: Random): number[] {
    let excess = this.#excess(cardIn);
    for (let tries = 0; excess > 0 && tries < MAX_MENDING_SWAPS; tries++) {
      const [a, b] = [random.int(cardIn.length), random.int(cardIn.length)];
      if (!this.#swapIfAllowed(cardIn, a, b)) continue;
      const after = this.#excess(cardIn);
      if (after > excess) this.#swapIfAllowed(cardIn, a, b);
      else excess = after;
    }
    return cardIn;
  }

  #deal(random: Random): number[] {
    const cardIn = Array<number>(this.#groupOfSlot.length).fill(NOBODY);
    const slotOf = Array<number>(this.#packSize).fill(NOBODY);
    for (const { cards, slots } of this.#groups) {
      const free = cards.filter((card) => slotOf[card] === NOBODY);
      for (const slot of slots) {
        if (free.length > 0) {
          const index = random.int(free.length);
          const card = free[index] as number;
          free[index] = free[free.length - 1] as number;
          free.pop();
          cardIn[slot] = card;
          slotOf[card] = slot;
        } else if (!this.#makeRoom(slot, cardIn, slotOf, new Set())) {
          throw new CardGameError(
            'invalid-options',
            'view.memory does not fit the cards of this game.',
          );
        }
      }
    }
    if (!this.#isFairAsDealt) this.#stir(cardIn, random);
    return cardIn;
  }

  /** Finds a card for a slot whose cards are all taken, by moving the holder of one to another card, and so on. */
  #makeRoom(slot: number, cardIn: number[], slotOf: number[], asked: Set<Group>): boolean {
    const group = this.#groupOfSlot[slot] as Group;
    if (asked.has(group)) return false;
    asked.add(group);
    const card =
      group.cards.find((other) => slotOf[other] === NOBODY) ??
      group.cards.find((other) => this.#makeRoom(slotOf[other] as number, cardIn, slotOf, asked));
    if (card === undefined) return false;
    cardIn[slot] = card;
    slotOf[card] = slot;
    return true;
  }

  /** Swaps random pairs of cards where both slots allow it. That draws the deal towards one where all are equally likely. */
  #stir(cardIn: number[], random: Random): void {
    const count = cardIn.length;
    for (let tries = 0; tries < SWAPS_FOR_EACH_SLOT * count; tries++) {
      this.#swapIfAllowed(cardIn, tries % count, random.int(count));
    }
  }

  #swapIfAllowed(cardIn: number[], a: number, b: number): boolean {
    const cardA = cardIn[a] as number;
    const cardB = cardIn[b] as number;
    if (!this.#groupOfSlot[a]?.allows[cardB] || !this.#groupOfSlot[b]?.allows[cardA]) return false;
    cardIn[a] = cardB;
    cardIn[b] = cardA;
    return true;
  }
}
