import { HEAD_ROWS } from './kernels.js';

/** The rows before this belong to the two heads. */
export const FIRST_FEATURE = 2 * HEAD_ROWS;

/** Says that a key has no row. */
export const NO_ROW = 0;

/** Finds a feature's row by its key. A decision asks hundreds of times, and a `Map` takes several times as long. */
export class RowTable {
  /** By row. */
  readonly keys: Int32Array;
  /** How many rows are in use, those of the heads included. */
  size = FIRST_FEATURE;
  /** A key and its row in turn. A key that finds its place taken goes in the next free one. */
  readonly #places: Int32Array;
  readonly #mask: number;

  constructor(capacity: number) {
    this.keys = new Int32Array(capacity);
    this.#places = new Int32Array(2 ** Math.ceil(Math.log2(capacity) + 2));
    this.#mask = this.#places.length - 2;
  }

  #placeOf(key: number): number {
    const places = this.#places;
    let place = key & this.#mask;
    while (places[place] !== key && places[place + 1] !== NO_ROW) place = (place + 2) & this.#mask;
    return place;
  }

  find(key: number): number {
    return this.#places[this.#placeOf(key) + 1] as number;
  }

  /** Gives a new key the next row, if one is left. */
  add(key: number): number {
    if (this.size === this.keys.length) return NO_ROW;
    const place = this.#placeOf(key);
    this.keys[this.size] = this.#places[place] = key;
    return (this.#places[place + 1] = this.size++);
  }
}
