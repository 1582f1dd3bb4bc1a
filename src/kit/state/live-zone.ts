import { fisherYates, type CardLike, type Random, type Seat } from '../../index.js';
import { didYouMean } from '../../spelling.js';
import { describe, listOf, mistake, requireSeats } from '../mistakes.js';
import type { Setting } from '../definition/setting.js';
import type { ZoneInfo } from '../definition/zone-map.js';
import type { ActionLog } from '../secrets/action-log.js';
import type { Transfer } from '../secrets/entries.js';
import type { How, OneOrMore, Underside, Zone, ZonePlace } from '../types/table.js';

/** The part of a game's state that its zones work on. */
export interface CardState {
  readonly setting: Setting;
  /** By the zone's id. */
  zones: LiveZone[];
  /** The seats that are still in, from the lowest. */
  active: readonly Seat[];
  /** The name of the move whose action is running, or `'deal'`. While it is null, the table may only be read. */
  cause: string | null;
  /** Set only while chance may be used. */
  random: Random | null;
  /** What has happened. A sample keeps none, which makes its playouts faster, and ends with its round. */
  log: ActionLog | null;
  /** Follows the cards where a log would cost too much, as when a bot trains. */
  watcher: Watcher | null;
}

/** Is told of each thing that changes what the seats know of the cards, just after it has happened. */
export interface Watcher {
  moved(from: LiveZone, to: LiveZone, lifted: Lifted, how: How | undefined): void;
  shuffled(zone: LiveZone): void;
  /** `seats` is null if all of them look. */
  shown(zone: LiveZone, cards: readonly CardLike[], seats: readonly Seat[] | null): void;
  claimed(type: 'lacks' | 'holds', zone: LiveZone, test: (card: CardLike) => unknown): void;
}

/** Refuses a change to the table outside `setup` and `do`, and gives the cause of the change. */
export function requireAction({ cause }: CardState, what: string): string {
  return cause ?? mistake(`${what} changes the table, which only setup and do may`);
}

type Target = Zone<CardLike> | Underside<CardLike>;

class ZoneUnderside implements Underside<CardLike> {
  readonly '~of': LiveZone;

  constructor(zone: LiveZone) {
    this['~of'] = zone;
  }
}

/** Cards on their way from one zone to another. */
export type Lifted = Pick<
  Transfer,
  'taken' | 'cards' | 'wereFaceUp' | 'indexes' | 'hadFaceUpCards'
>;

/** A zone of a game in progress. Each action changes the cards and writes itself in the action log. */
export class LiveZone implements Zone<CardLike> {
  readonly info: ZoneInfo;
  /** From bottom to top. */
  items: CardLike[] = [];
  /** For each card, whether it lies face up. Always false in a zone that everyone sees anyway. */
  isFaceUp: boolean[] = [];
  readonly #state: CardState;
  readonly #isHand: boolean;

  constructor(state: CardState, info: ZoneInfo) {
    this.#state = state;
    this.#isHand = info.seenBy === 'owner';
    this.info = info;
  }

  /** The value, if it is a zone of this game. */
  static require(state: CardState, zone: unknown): LiveZone {
    if (zone instanceof LiveZone && zone.#state === state) return zone;
    if (zone instanceof ZoneUnderside) mistake('under is only a target for move, draw and moveAll');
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

  get bottom(): CardLike | undefined {
    return this.items[0];
  }

  get under(): Underside<CardLike> {
    return new ZoneUnderside(this);
  }

  get faceUp(): CardLike[] {
    if (this.info.seenBy === 'all') return this.cards;
    const cards = this.items.filter((_, index) => this.isFaceUp[index]);
    return this.#isHand ? this.#state.setting.pack.sort(cards) : cards;
  }

  get place(): ZonePlace {
    return this.info.place;
  }

  [Symbol.iterator](): Iterator<CardLike> {
    return this.cards.values();
  }

  has(card: CardLike | string): boolean {
    const code = typeof card === 'string' ? card : card?.code;
    return this.items.some((item) => item.code === code);
  }

  filter(test: (card: CardLike) => unknown): CardLike[] {
    const { items } = this;
    const cards: CardLike[] = [];
    for (let index = 0; index < items.length; index++) {
      const card = items[index] as CardLike;
      if (test(card)) cards.push(card);
    }
    return cards.length > 1 && this.#isHand ? this.#state.setting.pack.sort(cards) : cards;
  }

  /** Replaces the cards, all face down. It is for the kit's own use, and writes nothing in the action log. */
  lay(cards: CardLike[]): void {
    this.items = cards;
    this.isFaceUp = cards.map(() => false);
  }

  draw(count: number, to: Target, how?: How): CardLike[] {
    const target = this.#prepare('draw', to, how);
    requireCount('draw', count);
    if (target === to) return this.#drawTo(count, target, how, false);
    // Each card has an event of its own, so that cards which go under always lie as their event lists them.
    const length = Math.min(count, this.size);
    return Array.from({ length }, () => this.#drawTo(1, target, how, true)).flat();
  }

  deal(count: number, to: (seat: Seat) => Zone<CardLike>, how?: How): void {
    requireCount('deal', count);
    if (typeof to !== 'function') mistake('deal needs a zone that each seat has, such as t.hand');
    const { active } = this.#state;
    const dealt = Math.min(count * active.length, this.size);
    for (let card = 0; card < dealt; card++)
      this.draw(1, to(active[card % active.length] as Seat), how);
  }

  move(cards: OneOrMore<CardLike>, to: Target, how?: How): void {
    const target = this.#prepare('move', to, how);
    const moving = this.#require(cards);
    if (moving.length === 0) return;
    const lifted = this.#startLifting('chosen', moving.length);
    moving.forEach((card, number) => this.#lift(this.#indexOf(card), lifted, number));
    this.#land(lifted, target, how, target !== to);
  }

  moveAll(to: Target, how?: How): void {
    const target = this.#prepare('moveAll', to, how);
    this.#land(this.#liftAll(), target, how, target !== to);
  }

  swap(other: Zone<CardLike>): void {
    requireAction(this.#state, 'swap');
    const target = LiveZone.require(this.#state, other);
    if (target === this) return;
    const [ours, theirs] = [this.#liftAll(), target.#liftAll()];
    const bothMove = ours.cards.length > 0 && theirs.cards.length > 0;
    this.#land(ours, target, undefined, false, bothMove ? 'first' : undefined);
    target.#land(theirs, this, undefined, false, bothMove ? 'second' : undefined);
  }

  shuffle(): void {
    requireAction(this.#state, 'shuffle');
    fisherYates(this.items, this.#state.random as Random);
    this.lay(this.items);
    this.#state.watcher?.shuffled(this);
    this.#state.log?.add({ type: 'shuffle', info: this.info, cards: this.cards });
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
    this.#state.watcher?.shown(this, shown, viewers);
    this.#state.log?.add({
      type: 'show',
      info: this.info,
      cards: shown,
      indexes: this.#indexesOf(shown, true),
      seats: viewers,
    });
  }

  turnUp(cards: OneOrMore<CardLike>): void {
    requireAction(this.#state, 'turnUp');
    const turned = this.#require(cards);
    const all = this.#indexesOf(turned, false);
    const indexes = all.filter((index) => this.info.seenBy !== 'all' && !this.isFaceUp[index]);
    if (indexes.length === 0) return;
    for (const index of indexes) this.isFaceUp[index] = true;
    this.#state.log?.add({
      type: 'turn-up',
      info: this.info,
      cards: indexes.map((index) => this.items[index] as CardLike),
      indexes,
    });
  }

  lacks(test: (card: CardLike) => unknown): void {
    requireAction(this.#state, 'lacks');
    const found = this.items.find(test);
    if (found) mistake(`lacks is false: ${this.info.label} has ${found.code}`);
    this.#noteClaim('lacks', test);
  }

  holds(test: (card: CardLike) => unknown): void {
    requireAction(this.#state, 'holds');
    if (!this.items.some(test)) mistake(`holds is false: ${this.info.label} has no such card`);
    this.#noteClaim('holds', test);
  }

  #noteClaim(type: 'lacks' | 'holds', test: (card: CardLike) => unknown): void {
    const { log, watcher, zones } = this.#state;
    watcher?.claimed(type, this, test);
    if (!log) return;
    // Everyone knows where the cards in plain sight are, so the claim is only about the others.
    const cards: CardLike[] = [];
    for (const { info, items } of zones) {
      if (info.seenBy !== 'all') for (const card of items) if (test(card)) cards.push(card);
    }
    log.add({ type, info: this.info, cards });
  }

  /** The zone that cards will land in: `to` itself, or the one that it is the underside of. */
  #prepare(action: string, to: unknown, how: unknown): LiveZone {
    requireAction(this.#state, action);
    if (how !== undefined && how !== 'shown' && how !== 'face-up') {
      mistake(
        `${action} takes "shown" or "face-up", not ${describe(how)}${didYouMean(how, ['shown', 'face-up'])}`,
      );
    }
    return LiveZone.require(this.#state, to instanceof ZoneUnderside ? to['~of'] : to);
  }

  #drawTo(count: number, target: LiveZone, how: How | undefined, isUnder: boolean): CardLike[] {
    const lifted = this.#startLifting(this.#isHand ? 'chosen' : 'top', Math.min(count, this.size));
    for (let number = 0; number < lifted.cards.length; number++) {
      const index = this.#isHand
        ? this.#indexOf((this.#state.random as Random).pick(this.items))
        : this.size - 1;
      this.#lift(index, lifted, number);
    }
    this.#land(lifted, target, how, isUnder);
    return lifted.cards.slice();
  }

  /** The pack's own objects for these cards, which must all be here. */
  #require(cards: unknown): CardLike[] {
    const { pack } = this.#state.setting;
    const isOne = typeof cards !== 'object' || cards === null || 'code' in cards;
    const wanted = isOne
      ? [pack.require(cards)]
      : listOf(cards, 'the cards').map((card) => pack.require(card));
    if (wanted.length <= 1 && wanted.every((card) => this.items.includes(card))) return wanted;
    const rest = this.cards;
    for (const card of wanted) {
      const index = rest.indexOf(card);
      if (index < 0)
        mistake(
          `${card.code} is not in ${this.info.label}${this.has(card) ? ' that many times' : ''}`,
        );
      rest[index] = undefined as never;
    }
    return wanted;
  }

  /**
   * Where the topmost copy of a card is. In a hand, whose order others cannot follow, a face-up copy comes
   * first: if the face-down twin left instead, they would learn that there was one.
   */
  #indexOf(card: CardLike, skip?: readonly number[], faceUpFirst = true): number {
    let topmost = -1;
    for (let index = this.size - 1; index >= 0; index--) {
      if (this.items[index] !== card || skip?.includes(index)) continue;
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

  /** The lists get their full length at once, as one that grows takes room for many more cards than most moves have. */
  #startLifting(taken: Lifted['taken'], count: number): Lifted {
    return {
      taken,
      cards: new Array<CardLike>(count),
      wereFaceUp: new Array<boolean>(count),
      indexes: new Array<number>(count),
      hadFaceUpCards: this.isFaceUp.includes(true),
    };
  }

  /** Takes out the card at `index`, as the one with this number among those lifted. */
  #lift(index: number, lifted: Lifted, number: number): void {
    const { items, isFaceUp } = this;
    lifted.cards[number] = items[index] as CardLike;
    lifted.wereFaceUp[number] = isFaceUp[index] as boolean;
    lifted.indexes[number] = this.#visibleIndex(index);
    for (let above = index + 1; above < items.length; above++) {
      items[above - 1] = items[above] as CardLike;
      isFaceUp[above - 1] = isFaceUp[above] as boolean;
    }
    items.pop();
    isFaceUp.pop();
  }

  /** Face-down cards that lie together look alike, so whichever of them leaves, it looks as if the top one did. */
  #visibleIndex(index: number): number {
    if (this.info.seenBy !== 'nobody' || this.isFaceUp[index]) return index;
    const nextFaceUp = this.isFaceUp.indexOf(true, index);
    return (nextFaceUp < 0 ? this.size : nextFaceUp) - 1;
  }

  #liftAll(): Lifted {
    const { items: cards, isFaceUp: wereFaceUp } = this;
    this.lay([]);
    return { taken: 'all', cards, wereFaceUp, indexes: cards.map(() => 0), hadFaceUpCards: false };
  }

  #land(
    lifted: Lifted,
    to: LiveZone,
    how: How | undefined,
    isUnder: boolean,
    swap?: Transfer['swap'],
  ): void {
    const { taken, cards, wereFaceUp, indexes, hadFaceUpCards } = lifted;
    if (cards.length === 0) return;
    const landsFaceUp = how === 'face-up' && to.info.seenBy !== 'all';
    if (isUnder) {
      to.items.unshift(...cards);
      to.isFaceUp.unshift(...cards.map(() => landsFaceUp));
    } else {
      for (const card of cards) {
        to.items.push(card);
        to.isFaceUp.push(landsFaceUp);
      }
    }
    const { log, watcher, cause } = this.#state;
    watcher?.moved(this, to, lifted, how);
    log?.add({
      type: 'transfer',
      cause: cause as string,
      from: this.info,
      to: to.info,
      taken,
      cards,
      wereFaceUp,
      indexes,
      hadFaceUpCards,
      how,
      swap,
      isUnder,
    });
  }
}

function requireCount(action: string, count: unknown): void {
  const isCount = count === Infinity || (Number.isInteger(count) && (count as number) >= 0);
  if (!isCount) mistake(`${action} takes a number of cards, not ${describe(count)}`);
}
