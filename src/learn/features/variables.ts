// The features of a game's variables. Nothing says which of them hold seats, so training finds that by playing, and the
// model keeps what it found.
import type { Seat } from '../../index.js';
import type { State } from '../../kit/state/state.js';
import type { DecisionWriter } from '../net/decision-writer.js';
import { keyOf, keysOf, mix } from '../net/keys.js';
import type { Face, TraitValue, Traits } from './traits.js';

const FEATURE = keysOf('seat', 'number', 'text', 'length', 'behind', 'gap', 'total');

/** Paths such as `dealer` and `asks.*.target`, where `*` is any item of a list or any numbered field. */
export interface SeatPaths {
  /** The numbers that are seats. */
  seats: string[];
  /** The lists and records that have an item for each seat. */
  bySeat: string[];
}

export const ITEM = '*';
export const isNumbered = (field: string): boolean => /^\d+$/.test(field);

/** Of a longer list, only the last items count. */
const MOST_ITEMS = 8;
const MOST_FIELDS = 256;
const MOST_LISTS_COMPARED = 4;

/** A value of a trait that the game has singled out, as trumps are. */
export interface Marker {
  key: number;
  value: TraitValue;
  /** The colour of that value's cards, if they have one. */
  colour: number;
}

/** What is known of the values at one path. */
class Variable {
  readonly key: number;
  readonly holdsSeats: boolean;
  readonly isBySeat: boolean;
  readonly isNumbered: boolean;
  readonly #path: string;
  readonly #paths: SeatPaths;
  readonly #fields = new Map<string, Variable>();

  constructor(name: string, path: string, paths: SeatPaths) {
    this.key = keyOf(name);
    this.holdsSeats = paths.seats.includes(path);
    this.isBySeat = paths.bySeat.includes(path);
    this.isNumbered = isNumbered(name);
    this.#path = path;
    this.#paths = paths;
  }

  field(name: string): Variable {
    let field = this.#fields.get(name);
    if (field) return field;
    const step = isNumbered(name) ? ITEM : name;
    field = new Variable(name, this.#path ? `${this.#path}.${step}` : step, this.#paths);
    if (this.#fields.size < MOST_FIELDS) this.#fields.set(name, field);
    return field;
  }
}

export class VariableFeatures {
  /** Those that the variables held when they were last written. */
  markers: Marker[] = [];
  readonly #root: Variable;
  readonly #traits: Traits;
  readonly #out: DecisionWriter;
  readonly #colours: number[];
  #relations: readonly number[] = [];
  #teamOfMover = 0;
  #teamCount = 0;

  constructor(paths: SeatPaths, traits: Traits, out: DecisionWriter) {
    this.#root = new Variable('', '', paths);
    this.#traits = traits;
    this.#out = out;
    this.#colours = traits.values.map(
      ({ id }) => traits.faces.find(({ kind }) => kind === id)?.colour ?? 0,
    );
  }

  write({ vars, setting: { teams = [] } }: State, me: Seat, relations: readonly number[]): void {
    this.markers = [];
    this.#relations = relations;
    this.#teamOfMover = teams.findIndex((team) => team.includes(me));
    this.#teamCount = teams.length;
    const lists: { key: number; list: readonly unknown[] }[] = [];
    for (const name in vars) {
      const variable = this.#root.field(name);
      const value = vars[name];
      this.#write(variable, variable.key, value);
      if (variable.isBySeat && Array.isArray(value) && typeof value[me] !== 'object')
        if (lists.length < MOST_LISTS_COMPARED) lists.push({ key: variable.key, list: value });
    }
    lists.forEach(({ key, list }, index) => {
      this.compareSeats(key, list, me);
      for (const other of lists.slice(0, index))
        this.#compareLists(mix(key, other.key), list, other.list);
    });
  }

  #write(variable: Variable, key: number, value: unknown): void {
    const out = this.#out;
    if (typeof value === 'number') {
      if (!variable.holdsSeats) return out.addNumber(key, FEATURE.number, value);
      out.add(key, FEATURE.seat, this.#relations[value] ?? -1);
      // It may only look like a seat.
      out.add(key, FEATURE.number, 4 * value);
    } else if (typeof value !== 'object' || value === null) {
      out.add(key, FEATURE.text, keyOf(String(value)));
      if (typeof value === 'string') this.#noteMarkers(key, value);
    } else if (Array.isArray(value)) {
      this.#writeList(variable, key, value);
    } else {
      for (const name in value) {
        const field = variable.field(name);
        const isSeat = variable.isBySeat && field.isNumbered;
        const step = isSeat ? (this.#relations[Number(name)] ?? -1) : field.key;
        this.#write(field, mix(key, step), (value as Record<string, unknown>)[name]);
      }
    }
  }

  #writeList(variable: Variable, key: number, list: readonly unknown[]): void {
    const item = variable.field(ITEM);
    if (variable.isBySeat) {
      for (let seat = 0; seat < list.length; seat++)
        this.#write(item, mix(key, this.#relations[seat] ?? -1), list[seat]);
      return;
    }
    this.#out.add(key, FEATURE.length, Math.min(list.length, 2 * MOST_ITEMS));
    const isByTeam = list.length === this.#teamCount && !item.holdsSeats;
    const start = Math.max(0, list.length - MOST_ITEMS);
    for (let index = start; index < list.length; index++) {
      // A list of names or of seats is mostly a set, in which only the latest has a place that matters.
      const isMember = typeof list[index] === 'string' || item.holdsSeats;
      const place = isMember ? Number(index === list.length - 1) : index - start;
      const step = isByTeam ? Number(index === this.#teamOfMover) : place;
      this.#write(item, mix(key, step), list[index]);
    }
  }

  #noteMarkers(key: number, text: string): void {
    const face = this.#traits.withCode(text);
    const value = this.#traits.named(text);
    if (value) this.markers.push(this.markerOf(key, value));
    else if (face) this.markCard(key, face);
  }

  markerOf(key: number, value: TraitValue): Marker {
    return { key, value, colour: this.#colours[value.id] as number };
  }

  /** Singles out a card's kind and its order. */
  markCard(key: number, { kind, order }: Face): void {
    const { values } = this.#traits;
    this.markers.push(
      this.markerOf(mix(key, 0), values[kind] as TraitValue),
      this.markerOf(mix(key, 1), values[order] as TraitValue),
    );
  }

  /** The sum of a list by seat, and how far the mover is behind the highest of the others. */
  compareSeats(key: number, list: readonly unknown[], me: Seat): void {
    let [total, highest] = [0, -Infinity];
    for (let seat = 0; seat < list.length; seat++) {
      const value = list[seat];
      if (typeof value !== 'number') continue;
      total += value;
      if (seat !== me) highest = Math.max(highest, value);
    }
    const own = list[me];
    this.#out.addNumber(key, FEATURE.total, total);
    if (typeof own === 'number' && highest > -Infinity)
      this.#out.addNumber(key, FEATURE.behind, highest - own);
  }

  /** The gap between two lists, as between bids and tricks: for each seat, and for the mover's team. */
  #compareLists(key: number, first: readonly unknown[], second: readonly unknown[]): void {
    let gapOfTeam = 0;
    for (let seat = 0; seat < first.length; seat++) {
      const [a, b, relation = 0] = [first[seat], second[seat], this.#relations[seat]];
      if (typeof a !== 'number' || typeof b !== 'number') continue;
      if (relation === 0 || relation > 3) gapOfTeam += a - b;
      if (relation === 0) this.#out.addNumber(key, FEATURE.gap, a - b);
      else this.#out.add(mix(key, relation), FEATURE.gap, Math.max(-2, Math.min(2, a - b)));
    }
    if (this.#teamCount > 0) this.#out.addNumber(mix(key, -1), FEATURE.gap, gapOfTeam);
  }
}
