import { fisherYates, type CardLike, type Random, type Seat } from '../../index.js';
import { describe, listOf, mistake, requireSeats } from '../mistakes.js';
import type { Transfer } from '../secrets/journal.js';
import type { Spot } from './layout.js';
import { requireAction, type State } from './state.js';
import type { How, OneOrMore, Zone, ZonePlace } from './types.js';

/** Cards on their way from one zone to another. */
type Lifted = Pick<Transfer, 'taken' | 'cards' | 'wereFaceUp' | 'indexes' | 'hadFaceUpCards'>;

/** A zone of a game in progress. Each action changes the cards and writes itself in the journal. */
export class LiveZone implements Zone<CardLike> {
  readonly spot: Spot;
  /** From bottom to top. */
  items: CardLike[] = [];
  /** For each card, whether it lies face up. Always false in a zone that everyone sees anyway. */
  isFaceUp: boolean[] = [];
  readonly #state: State;

  constructor(state: State, spot: Spot) {
    this.#state = state;
    this.spot = spot;
  }

  /** The value, if it is a zone of this game. */
  static require(state: State, zone: unknown): LiveZone {
    if (zone instanceof LiveZone && zone.#state === state) return zone;
    const hint = typeof zone === 'function' ? ' (call it with a seat or a slot)' : '';
    mistake(`expected a zone of this table, not ${describe(zone)}${hint}`);
  }

  get cards(): CardLike[] {
    return this.items.slice();
  }

  get size(): number {
    return this.items.length;
  }

  get top(): CardLike | undefined {
    return this.items.at(-1);
  }

  get faceUp(): CardLike[] {
    if (this.spot.seenBy === 'all') return this.cards;
    const cards = this.items.filter((_, index) => this.isFaceUp[index]);
    return this.#isHand ? this.#state.setting.pack.sort(cards) : cards;
  }

  get place(): ZonePlace {
    return this.spot.place;
  }

  get #isHand(): boolean {
    return this.spot.seenBy === 'owner';
  }

  [Symbol.iterator](): Iterator<CardLike> {
    return this.cards.values();
  }

  has(card: CardLike | string): boolean {
    const code = typeof card === 'string' ? card : card?.code;
    return this.items.some((item) => item.code === code);
  }

  filter(test: (card: CardLike) => unknown): CardLike[] {
    const cards = this.items.filter(test);
    return cards.length > 1 && this.#isHand ? this.#state.setting.pack.sort(cards) : cards;
  }

  /** Replaces the cards, all face down. It is for the kit's own use, and writes nothing in the journal. */
  lay(cards: CardLike[]): void {
    this.items = cards;
    this.isFaceUp = cards.map(() => false);
  }

  draw(count: number, to: Zone<CardLike>, how?: How): CardLike[] {
    const target = this.#prepare('draw', to, how);
    requireCount('draw', count);
    const lifted = this.#startLifting(this.#isHand ? 'chosen' : 'top');
    while (lifted.cards.length < count && this.size > 0) {
      const index = this.#isHand
        ? this.#indexOf((this.#state.random as Random).pick(this.items))
        : this.size - 1;
      this.#lift(index, lifted);
    }
    this.#land(lifted, target, how);
    return lifted.cards.slice();
  }

  deal(count: number, to: (seat: Seat) => Zone<CardLike>, how?: How): void {
    requireCount('deal', count);
    if (typeof to !== 'function') mistake('deal needs a zone that each seat has, such as t.hand');
    const dealt = Math.min(count * this.#state.setting.players, this.size);
    for (let card = 0; card < dealt; card++)
      this.draw(1, to(card % this.#state.setting.players), how);
  }

  move(cards: OneOrMore<CardLike>, to: Zone<CardLike>, how?: How): void {
    const target = this.#prepare('move', to, how);
    const moving = this.#require(cards);
    if (moving.length === 0) return;
    const lifted = this.#startLifting('chosen');
    for (const card of moving) this.#lift(this.#indexOf(card), lifted);
    this.#land(lifted, target, how);
  }

  moveAll(to: Zone<CardLike>, how?: How): void {
    const target = this.#prepare('moveAll', to, how);
    this.#land(this.#liftAll(), target, how);
  }

  swap(other: Zone<CardLike>): void {
    const target = this.#prepare('swap', other, undefined);
    if (target === this) return;
    const [ours, theirs] = [this.#liftAll(), target.#liftAll()];
    const bothMove = ours.cards.length > 0 && theirs.cards.length > 0;
    this.#land(ours, target, undefined, bothMove ? 'first' : undefined);
    target.#land(theirs, this, undefined, bothMove ? 'second' : undefined);
  }

  shuffle(): void {
    requireAction(this.#state, 'shuffle');
    fisherYates(this.items, this.#state.random as Random);
    this.lay(this.items);
    this.#state.journal?.add({ type: 'shuffle', spot: this.spot, cards: this.cards });
  }

  show(cards: OneOrMore<CardLike>, seats?: Seat | Iterable<Seat>): void {
    requireAction(this.#state, 'show');
    const shown = this.#require(cards);
    const given = typeof seats === 'number' ? [seats] : seats;
    const viewers =
      given === undefined
        ? null
        : requireSeats(given, this.#state.setting.players, 'the seats to show');
    if (shown.length === 0) return;
    const indexes = this.#indexesOf(shown, true);
    this.#state.journal?.add({
      type: 'show',
      spot: this.spot,
      cards: shown,
      indexes,
      seats: viewers,
    });
  }

  turnUp(cards: OneOrMore<CardLike>): void {
    requireAction(this.#state, 'turnUp');
    const turned = this.#require(cards);
    const all = this.#indexesOf(turned, false);
    const indexes = all.filter((index) => this.spot.seenBy !== 'all' && !this.isFaceUp[index]);
    if (indexes.length === 0) return;
    for (const index of indexes) this.isFaceUp[index] = true;
    this.#state.journal?.add({
      type: 'turn-up',
      spot: this.spot,
      cards: indexes.map((index) => this.items[index] as CardLike),
      indexes,
    });
  }

  lacks(test: (card: CardLike) => unknown): void {
    requireAction(this.#state, 'lacks');
    const found = this.items.find(test);
    if (found) mistake(`lacks is false: ${this.spot.label} has ${found.code}`);
    this.#noteClaim('lacks', test);
  }

  holds(test: (card: CardLike) => unknown): void {
    requireAction(this.#state, 'holds');
    if (!this.items.some(test)) mistake(`holds is false: ${this.spot.label} has no such card`);
    this.#noteClaim('holds', test);
  }

  #noteClaim(type: 'lacks' | 'holds', test: (card: CardLike) => unknown): void {
    const { journal, zones } = this.#state;
    if (!journal) return;
    // Everyone knows where the cards in plain sight are, so the claim is only about the others.
    const cards: CardLike[] = [];
    for (const { spot, items } of zones) {
      if (spot.seenBy !== 'all') cards.push(...items.filter(test));
    }
    journal.add({ type, spot: this.spot, cards });
  }

  #prepare(action: string, to: unknown, how: unknown): LiveZone {
    requireAction(this.#state, action);
    if (how !== undefined && how !== 'shown' && how !== 'face-up') {
      mistake(`${action} takes "shown" or "face-up", not ${describe(how)}`);
    }
    return LiveZone.require(this.#state, to);
  }

  /** The pack's own objects for these cards, which must all be here. */
  #require(cards: unknown): CardLike[] {
    const isOne = typeof cards !== 'object' || cards === null || 'code' in cards;
    const wanted = (isOne ? [cards] : listOf(cards, 'the cards')).map((card) =>
      this.#state.setting.pack.require(card),
    );
    if (wanted.length === 0) return wanted;
    const rest = this.cards;
    for (const card of wanted) {
      const index = rest.indexOf(card);
      if (index < 0)
        mistake(
          `${card.code} is not in ${this.spot.label}${this.has(card) ? ' that many times' : ''}`,
        );
      rest[index] = undefined as never;
    }
    return wanted;
  }

  /**
   * Where the topmost copy of a card is. In a hand, whose order others cannot follow, a face-up copy comes
   * first: if the face-down twin left instead, they would learn that there was one.
   */
  #indexOf(card: CardLike, skip: readonly number[] = [], faceUpFirst = true): number {
    let topmost = -1;
    for (let index = this.size - 1; index >= 0; index--) {
      if (this.items[index] !== card || skip.includes(index)) continue;
      if (!this.#isHand || this.isFaceUp[index] === faceUpFirst) return index;
      if (topmost < 0) topmost = index;
    }
    return topmost;
  }

  #indexesOf(cards: readonly CardLike[], faceUpFirst: boolean): number[] {
    const indexes: number[] = [];
    for (const card of cards) indexes.push(this.#indexOf(card, indexes, faceUpFirst));
    return indexes;
  }

  #startLifting(taken: Lifted['taken']): Lifted {
    return {
      taken,
      cards: [],
      wereFaceUp: [],
      indexes: [],
      hadFaceUpCards: this.isFaceUp.includes(true),
    };
  }

  #lift(index: number, lifted: Lifted): void {
    const { items, isFaceUp } = this;
    lifted.cards.push(items[index] as CardLike);
    lifted.wereFaceUp.push(isFaceUp[index] as boolean);
    lifted.indexes.push(this.#visibleIndex(index));
    for (let above = index + 1; above < items.length; above++) {
      items[above - 1] = items[above] as CardLike;
      isFaceUp[above - 1] = isFaceUp[above] as boolean;
    }
    items.pop();
    isFaceUp.pop();
  }

  /** Face-down cards that lie together look alike, so whichever of them leaves, it looks as if the top one did. */
  #visibleIndex(index: number): number {
    if (this.spot.seenBy !== 'nobody' || this.isFaceUp[index]) return index;
    const nextFaceUp = this.isFaceUp.indexOf(true, index);
    return (nextFaceUp < 0 ? this.size : nextFaceUp) - 1;
  }

  #liftAll(): Lifted {
    const { items: cards, isFaceUp: wereFaceUp } = this;
    this.lay([]);
    return { taken: 'all', cards, wereFaceUp, indexes: cards.map(() => 0), hadFaceUpCards: false };
  }

  #land(lifted: Lifted, to: LiveZone, how: How | undefined, swap?: Transfer['swap']): void {
    const { taken, cards, wereFaceUp, indexes, hadFaceUpCards } = lifted;
    if (cards.length === 0) return;
    for (const card of cards) {
      to.items.push(card);
      to.isFaceUp.push(how === 'face-up' && to.spot.seenBy !== 'all');
    }
    const { journal, cause } = this.#state;
    journal?.add({
      type: 'transfer',
      cause: cause as string,
      from: this.spot,
      to: to.spot,
      taken,
      cards,
      wereFaceUp,
      indexes,
      hadFaceUpCards,
      how,
      swap,
    });
  }
}

function requireCount(action: string, count: unknown): void {
  const isCount = count === Infinity || (Number.isInteger(count) && (count as number) >= 0);
  if (!isCount) mistake(`${action} takes a number of cards, not ${describe(count)}`);
}
