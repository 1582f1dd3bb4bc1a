// What one reader knows about where the cards are.
//
// Each card on the table, seen or not, is a slot, and each slot has the set of cards that it could be.
// Slots move from zone to zone as the reader sees cards move. Seeing a card narrows its slot to that card,
// and takes the card out of every other slot. A shuffle, or a choice that the reader did not see, gives
// several slots the union of their sets.
//
// Memory never rules out the truth. It may allow a little too much, such as an order of cards that a long
// chain of reasoning would exclude.
import type { CardLike, Reader } from '../../index.js';
import { isOthersHand, sees, type ZoneInfo } from '../definition/zone-map.js';
import type { Pack } from '../definition/pack.js';
import {
  NO_CARDS,
  alone,
  difference,
  intersection,
  isSubset,
  overlaps,
  setOf,
  union,
  type CardSet,
} from './card-set.js';
import type { Entry, Contents } from './entries.js';
import {
  glimpse,
  lookAt,
  watchTransfer,
  type Glimpse,
  type Seen,
  type TransferSighting,
} from './sightings.js';
import { CountLimits, anyOf, knownSlot, ruleOut, unknownSlot, type Slot } from './slots.js';

export class Memory {
  /** By the zone's id, from bottom to top. In another seat's hand the order means nothing. */
  readonly slots: Slot[][];
  readonly limits = new CountLimits();
  readonly #reader: Reader;
  readonly #pack: Pack;
  /** Slots that have left one zone and not yet reached the other. */
  readonly #moving: Slot[] = [];
  /** During a swap, the slots that the second half will move. */
  #swapping: Slot[] = [];

  /** The memory of a reader that has just come to the table, and knows only what it sees. */
  constructor(contents: Contents, reader: Reader, pack: Pack) {
    this.#reader = reader;
    this.#pack = pack;
    const unseen = new Set(pack.cards.keys());
    const claim = (card: CardLike): number =>
      pack.numbersOf(card).find((number) => unseen.delete(number)) as number;
    const looks = contents.map((zone) => lookAt(zone, reader, pack));
    const numbers = looks.map(({ cards }) => cards.map((card) => card && claim(card)));
    const couldBe = setOf([...unseen]);
    this.slots = numbers.map((row, id) =>
      row.map((number, index) => ({
        ...(number === null ? unknownSlot(couldBe) : knownSlot(number)),
        isFaceUp: looks[id]?.isFaceUp[index] === true,
      })),
    );
  }

  learn(entry: Entry): void {
    switch (entry.type) {
      case 'transfer':
        return this.#follow(watchTransfer(entry, this.#reader, this.#pack));
      case 'show':
      case 'turn-up':
        return this.#look(
          entry.info,
          glimpse(entry, this.#reader, this.#pack),
          entry.type === 'turn-up',
        );
      case 'shuffle':
        return this.#shuffle(entry.info, sees(this.#reader, entry.info) ? entry.cards : null);
      case 'lacks': {
        const lacking = (entry.set ??= this.#withTwins(entry.cards));
        this.limits.noteLacking(lacking);
        ruleOut(this.#slotsAt(entry.info), lacking);
        return;
      }
      case 'holds':
        return this.#hold(entry.info, (entry.set ??= this.#withTwins(entry.cards)));
      default:
    }
  }

  #slotsAt({ id }: ZoneInfo): Slot[] {
    return this.slots[id] as Slot[];
  }

  /** Every slot, on the table or on its way. What is learnt of one card bears on them all. */
  #allSlots(): Slot[] {
    return this.#moving.concat(this.#swapping, ...this.slots);
  }

  #withTwins(cards: readonly CardLike[]): CardSet {
    return cards.reduce((set, card) => union(set, setOf(this.#pack.numbersOf(card))), NO_CARDS);
  }

  /** Forgets which of these slots is which. */
  #mix(slots: readonly Slot[]): void {
    if (slots.length < 2) return;
    this.limits.beforeMixing(slots);
    const couldBe = anyOf(slots);
    for (const slot of slots) Object.assign(slot, unknownSlot(couldBe));
  }

  #is(slot: Slot, card: CardLike): boolean {
    return slot.known !== null && this.#pack.cards[slot.known] === card;
  }

  #follow(sighting: TransferSighting): void {
    const { from, to, taken, cards, indexes, how, swap, isUnder, isOrderUnknown } = sighting;
    const source = swap === 'second' ? this.#swapping : this.#slotsAt(from);
    if (swap === 'first') this.#swapping = this.#slotsAt(to).splice(0);
    const moving = this.#moving;

    if (indexes) {
      const isExact = taken !== 'chosen' || sees(this.#reader, from);
      cards.forEach((card, i) =>
        moving.push(this.#takeFromRow(source, indexes[i] as number, isExact, card)),
      );
    } else {
      const seen = cards.filter((card) => card !== null);
      for (const card of seen) moving.push(this.#takeFromHand(source, card, true));
      // Unless the whole hand goes, any of its face-down cards may be the ones that do.
      if (seen.length < cards.length && taken !== 'all')
        this.#mix(source.filter((slot) => !slot.isFaceUp));
      while (moving.length < cards.length)
        moving.push(
          ...source.splice(
            source.findIndex((slot) => !slot.isFaceUp),
            1,
          ),
        );
    }

    if (isOrderUnknown && !isOthersHand(this.#reader, to)) this.#mix(moving);
    for (const slot of moving) slot.isFaceUp = how === 'face-up' && to.seenBy !== 'all';
    if (isUnder) this.#slotsAt(to).unshift(...moving.splice(0));
    else this.#slotsAt(to).push(...moving.splice(0));
  }

  /** Takes a slot out of an ordered zone. If the place is not exact, it is one of the face-down cards from `index` down. */
  #takeFromRow(row: Slot[], index: number, isExact: boolean, card: Seen): Slot {
    let bottom = index;
    if (!isExact && !row[index]?.isFaceUp)
      while (bottom > 0 && !row[bottom - 1]?.isFaceUp) bottom--;
    const run = row.slice(bottom, index + 1);
    const suspects = card ? this.#thatCouldBe(card, run) : run;
    const [first, last] = [suspects[0] as Slot, suspects.at(-1) as Slot];
    const [start, end] = [row.indexOf(first), row.indexOf(last)];
    if (first === last && (!card || this.#is(first, card))) return row.splice(start, 1)[0] as Slot;

    // Any of the suspects may be the one that left, so the reader loses track of them all.
    const stretch = row.slice(start, end + 1);
    if (stretch.length > 1) this.limits.beforeMixing(stretch);
    for (const slot of stretch) slot.known = null;
    const number = card && this.#whichTwin(card, suspects);
    const couldBe = anyOf(suspects);
    // The cards above the gap drop down, so each slot up to the last suspect is now itself or its neighbour.
    for (let at = start; at < end; at++) (row[at] as Slot).couldBe = anyOf(row.slice(at, at + 2));
    row.splice(end, 1);
    return number === null ? Object.assign(last, { couldBe }) : this.#locate(last, number);
  }

  /** Takes the slot of a card that was seen out of another seat's hand. */
  #takeFromHand(hand: Slot[], card: CardLike, faceUpFirst: boolean): Slot {
    const plainToSee = hand.findIndex((slot) => slot.isFaceUp && this.#is(slot, card));
    if (plainToSee >= 0 && faceUpFirst) return hand.splice(plainToSee, 1)[0] as Slot;

    const suspects = this.#thatCouldBe(card, hand).filter((slot) => !slot.isFaceUp);
    const number = this.#whichTwin(card, suspects);
    const narrowest = this.#singleOut(suspects, alone(number));
    hand.splice(hand.indexOf(narrowest), 1);
    return this.#locate(narrowest, number);
  }

  /**
   * One of these slots of a hand is one of these cards. Taking it to be the narrowest slot claims the least about the
   * others. Had it been another, the narrowest one's card is in that one's place, so the others must allow for that.
   */
  #singleOut(suspects: readonly Slot[], cards: CardSet): Slot {
    const narrowest = suspects
      .filter((slot) => overlaps(slot.couldBe, cards))
      .reduce((best, slot) =>
        slot.couldBe !== best.couldBe && isSubset(slot.couldBe, best.couldBe) ? slot : best,
      );
    const displaced = difference(narrowest.couldBe, cards);
    const widened = suspects.filter(
      (slot) => slot.couldBe !== narrowest.couldBe && !isSubset(displaced, slot.couldBe),
    );
    if (widened.length > 0) this.limits.beforeMixing(suspects);
    else this.limits.confuse(suspects);
    for (const slot of widened) Object.assign(slot, unknownSlot(union(slot.couldBe, displaced)));
    return narrowest;
  }

  /** Some card here is one of these. In an ordered zone, that is remembered only if just one slot could be. */
  #hold(info: ZoneInfo, cards: CardSet): void {
    const suspects = this.#slotsAt(info).filter((slot) => overlaps(slot.couldBe, cards));
    if (suspects.length === 0 || suspects.some((slot) => isSubset(slot.couldBe, cards))) return;
    if (suspects.length > 1 && !isOthersHand(this.#reader, info)) return;
    const couldBe = intersection(anyOf(suspects), cards);
    this.#singleOut(suspects, cards).couldBe = couldBe;
  }

  #thatCouldBe(card: CardLike, slots: readonly Slot[]): Slot[] {
    const copies = setOf(this.#pack.numbersOf(card));
    return slots.filter((slot) =>
      slot.known === null ? overlaps(slot.couldBe, copies) : this.#is(slot, card),
    );
  }

  /**
   * Which copy of a card was seen in one of these slots. Twins cannot be told apart, so it is taken to be
   * the one with the fewest places to be, and the others may then be wherever that one could have been.
   */
  #whichTwin(card: CardLike, suspects: readonly Slot[]): number {
    const copies = this.#pack.numbersOf(card);
    if (copies.length === 1) return copies[0] as number;
    const known = suspects.find((slot) => slot.known !== null)?.known;
    if (typeof known === 'number') return known;

    const inSuspects = anyOf(suspects);
    const twins = copies.filter((number) => overlaps(inSuspects, alone(number)));
    const all = this.#allSlots();
    const places = twins.map((number) =>
      all.filter((slot) => slot.known === null && overlaps(slot.couldBe, alone(number))),
    );
    const fewest = places.reduce((best, slots) => (slots.length < best.length ? slots : best));
    const anyTwin = setOf(twins);
    for (const slot of fewest) slot.couldBe = union(slot.couldBe, anyTwin);
    return twins[places.indexOf(fewest)] as number;
  }

  /** Gives a slot for a card that has been seen, in place of the one that it was. No other slot can be that card. */
  #locate(was: Slot, number: number): Slot {
    this.limits.settle(was, number);
    if (was.known === null) ruleOut(this.#allSlots(), alone(number));
    return knownSlot(number);
  }

  #look(info: ZoneInfo, { cards, indexes }: Glimpse, turnsUp: boolean): void {
    if (cards.includes(null)) return;
    const slots = this.#slotsAt(info);
    const seen = (cards as CardLike[]).map((card, i) => {
      if (!indexes) return this.#takeFromHand(slots, card, !turnsUp);
      const slot = this.#takeFromRow(slots, indexes[i] as number, true, card);
      slots.splice(indexes[i] as number, 0, slot);
      return slot;
    });
    if (!indexes) slots.push(...seen);
    if (turnsUp) for (const slot of seen) slot.isFaceUp = true;
  }

  /** `order` is given if the reader sees the zone. */
  #shuffle(info: ZoneInfo, order: readonly CardLike[] | null): void {
    const slots = this.#slotsAt(info);
    for (const slot of slots) slot.isFaceUp = false;
    // The order of another seat's hand was never known.
    if (!order) return isOthersHand(this.#reader, info) ? undefined : this.#mix(slots);
    const before = slots.splice(0);
    for (const card of order)
      slots.push(
        ...before.splice(
          before.findIndex((slot) => this.#is(slot, card)),
          1,
        ),
      );
  }
}
