import { NO_CARDS, alone, difference, overlaps, union, type CardSet } from './card-set.js';

/** One card on the table, as a reader thinks of it. */
export interface Slot {
  /** The cards that it could be. */
  couldBe: CardSet;
  /** The card's number, if the reader has seen it and has not lost track of it since. */
  known: number | null;
  isFaceUp: boolean;
}

export const unknownSlot = (couldBe: CardSet): Slot => ({ couldBe, known: null, isFaceUp: false });

export const knownSlot = (known: number): Slot => ({
  couldBe: alone(known),
  known,
  isFaceUp: false,
});

export function anyOf(slots: readonly Slot[]): CardSet {
  let set = NO_CARDS;
  for (const { couldBe } of slots) if (couldBe !== set) set = union(set, couldBe);
  return set;
}

/** None of these slots is one of these cards. */
export function ruleOut(slots: readonly Slot[], cards: CardSet): void {
  // Neighbours mostly have the same set, and making a set is what costs.
  let before = NO_CARDS;
  let after = NO_CARDS;
  for (const slot of slots) {
    if (slot.known !== null) continue;
    if (slot.couldBe !== before) {
      before = slot.couldBe;
      after = difference(before, cards);
    }
    slot.couldBe = after;
  }
}

/** At most so many of these slots are one of these cards. */
export interface CountLimit {
  slots: Slot[];
  cards: CardSet;
  most: number;
}

/**
 * What `lacks` still says once slots have been confused. If a hand has no heart, draws a card and
 * discards one face down, then any of those cards could be a heart, but only one of them.
 */
export class CountLimits {
  all: CountLimit[] = [];
  /** Each set of cards that some zone was said to lack. */
  readonly #lacked = new Set<CardSet>();

  noteLacking(cards: CardSet): void {
    this.#lacked.add(cards);
  }

  /** Call this before the slots' sets are united, while they still differ. */
  beforeMixing(slots: readonly Slot[]): void {
    this.confuse(slots);
    for (const cards of this.#lacked) {
      const most = countThatCouldBe(slots, cards);
      if (most > 0 && most < slots.length) this.all.push({ slots: [...slots], cards, most });
    }
  }

  /** The reader can no longer tell these slots apart, so a limit on any of them must cover them all. */
  confuse(slots: readonly Slot[]): void {
    if (this.all.length === 0) return;
    for (const limit of this.all) {
      const outsiders = slots.filter((slot) => !limit.slots.includes(slot));
      if (outsiders.length === slots.length) continue;
      limit.slots.push(...outsiders);
      limit.most += countThatCouldBe(outsiders, limit.cards);
    }
    this.all = this.all.filter(({ slots: covered, most }) => most < covered.length);
  }

  /** The slot has turned out to be this card. */
  settle(slot: Slot, number: number): void {
    for (const limit of this.all) {
      if (!limit.slots.includes(slot)) continue;
      limit.slots = limit.slots.filter((other) => other !== slot);
      if (overlaps(limit.cards, alone(number))) limit.most--;
    }
  }
}

const countThatCouldBe = (slots: readonly Slot[], cards: CardSet): number =>
  slots.filter((slot) => overlaps(slot.couldBe, cards)).length;
