// What a game's cards are like, found from their fields. A trait is a field with a scalar value. An order is a trait that
// can be ranked, such as rank. A kind is any other trait with few values, such as suit.
import { RANKS, type CardLike } from '../../index.js';
import type { Pack } from '../../kit/definition/pack.js';
import { keyOf, mix } from '../net/keys.js';

const MOST_KINDS = 4;
const MOST_ORDERS = 3;
const MOST_VALUES_OF_A_KIND = 20;

/** One value of one trait, such as hearts. */
export interface TraitValue {
  /** Its place in `Traits.values`. */
  id: number;
  key: number;
  isOrder: boolean;
  /** Whether so few values share the trait that it pays to count the cards of each. */
  isCommon: boolean;
}

/** A card as the features see it. Twins are one. */
export interface Face {
  /** Its place in `Traits.faces`. */
  id: number;
  key: number;
  values: TraitValue[];
  /** The ids of its first kind and its first order. In a game without one, all cards have the same. */
  kind: number;
  order: number;
  /** Where it stands in the first order: a number's own value, and from 2 to 14 for a rank. */
  level: number;
  /** What it adds to a sum, for each order. An ace adds 1 and a court card 10. */
  pips: number[];
  /** What it adds to the worth of its kind in a hand. That is its pips, but there an ace is high. */
  worth: number;
  /** For a standard card, 1 if red and 2 if black. */
  colour: number;
}

type Fields = Record<string, unknown>;

const levelOfRank = (rank: unknown): number => RANKS.indexOf(rank as never) + 2;
const isRank = (value: unknown): boolean => levelOfRank(value) >= 2;
export const ACE = 14;

function pipsOf(value: unknown): number {
  if (!isRank(value)) return typeof value === 'number' ? value : 0;
  return value === 'A' ? 1 : Math.min(10, levelOfRank(value));
}

const valuesOf = (cards: readonly Fields[], field: string): unknown[] => [
  ...new Set(cards.map((card) => card[field] ?? null)),
];

/** The fields that say nothing new of a card. */
function isIdle(field: string, isStandard: boolean): boolean {
  if (field === 'code' || field === 'id' || field === 'index') return true;
  return isStandard && (field === 'name' || field === 'color');
}

/** The orders with the most values come first. */
function sortFields(cards: readonly Fields[]): { kinds: string[]; orders: string[] } {
  const isStandard = cards.some(({ rank, suit }) => isRank(rank) && suit !== undefined);
  const [kinds, orders]: [string[], string[]] = [[], []];
  for (const field of new Set(cards.flatMap((card) => Object.keys(card)))) {
    const all = valuesOf(cards, field);
    const values = all.filter((value) => value !== null);
    if (isIdle(field, isStandard) || all.length < 2) continue;
    if (values.some((value) => typeof value === 'object' || typeof value === 'function')) continue;
    const isOrder =
      values.every(Number.isFinite) || values.filter(isRank).length > values.length / 2;
    if (isOrder) orders.push(field);
    else if (values.length <= MOST_VALUES_OF_A_KIND) kinds.push(field);
  }
  orders.sort((a, b) => valuesOf(cards, b).length - valuesOf(cards, a).length);
  // Suits may be numbered. Such a field may as well be points, so it stays an order too.
  const numbered = orders
    .slice(1)
    .filter((field) => valuesOf(cards, field).length <= MOST_VALUES_OF_A_KIND);
  return {
    kinds: (kinds.length > 0 ? kinds : numbered).slice(0, MOST_KINDS),
    orders: orders.slice(0, MOST_ORDERS),
  };
}

export class Traits {
  readonly faces: Face[];
  readonly values: TraitValue[] = [];
  readonly orderCount: number;
  readonly #byCard: Map<CardLike, Face>;
  readonly #byCode: Map<unknown, Face>;
  readonly #byValue = new Map<unknown, TraitValue>();
  readonly #byKey = new Map<number, TraitValue>();

  constructor({ distinct }: Pack) {
    const cards = distinct as unknown as Fields[];
    const { kinds, orders } = sortFields(cards);
    // With no order, a card is level with its twins alone.
    const [firstOrder = 'code'] = orders;
    const common = [...kinds, ...orders, firstOrder].filter(
      (field) => valuesOf(cards, field).length <= MOST_VALUES_OF_A_KIND,
    );
    this.orderCount = orders.length;
    this.faces = cards.map((card, id): Face => {
      const valueOf = (field: string): TraitValue =>
        this.#valueOf(field, card[field], !kinds.includes(field), common.includes(field));
      const ordered = card[firstOrder];
      return {
        id,
        key: keyOf(card.code as string),
        values: [...new Set([...kinds, firstOrder, ...orders])].map(valueOf),
        kind: kinds[0] === undefined ? valueOf('').id : valueOf(kinds[0]).id,
        order: valueOf(firstOrder).id,
        level: levelOf(ordered, orders.length > 0 ? 0 : 100 * id),
        pips: orders.map((field) => pipsOf(card[field])),
        worth: ordered === 'A' ? 11 : pipsOf(ordered),
        colour: ['red', 'black'].indexOf(card.color as string) + 1,
      };
    });
    this.#byCard = new Map(distinct.map((card, id) => [card, this.faces[id] as Face]));
    this.#byCode = new Map(distinct.map((card, id) => [card.code, this.faces[id] as Face]));
  }

  #valueOf(field: string, value: unknown, isOrder: boolean, isCommon: boolean): TraitValue {
    const key = mix(keyOf(field), keyOf(String(value ?? '')));
    const known = this.#byKey.get(key);
    if (known) return known;
    const made = { id: this.values.length, key, isOrder, isCommon };
    this.values.push(made);
    this.#byKey.set(key, made);
    if (typeof value === 'string' && !this.#byValue.has(value)) this.#byValue.set(value, made);
    return made;
  }

  of(card: CardLike): Face {
    return this.#byCard.get(card) as Face;
  }

  withCode(code: unknown): Face | undefined {
    return this.#byCode.get(code);
  }

  /** The value that a text names, as `'hearts'` does. A number names none, since it may as well be a bid. */
  named(text: unknown): TraitValue | undefined {
    return this.#byValue.get(text);
  }
}

const traitsByPack = /* @__PURE__ */ new WeakMap<Pack, Traits>();

export function traitsOf(pack: Pack): Traits {
  const traits = traitsByPack.get(pack) ?? new Traits(pack);
  traitsByPack.set(pack, traits);
  return traits;
}

function levelOf(value: unknown, otherwise: number): number {
  if (typeof value === 'number') return value;
  return isRank(value) ? levelOfRank(value) : otherwise;
}
