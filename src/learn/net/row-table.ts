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
  #places = new Int32Array(1024);

  constructor(capacity: number) {
    this.keys = new Int32Array(capacity);
  }

  #placeOf(key: number): number {
    const places = this.#places;
    const mask = places.length - 2;
    let place = key & mask;
    while (places[place] !== key && places[place + 1] !== NO_ROW) place = (place + 2) & mask;
    return place;
  }

  find(key: number): number {
    return this.#places[this.#placeOf(key) + 1] as number;
  }

  /** Gives a new key the next row, if one is left. */
  add(key: number): number {
    if (this.size === this.keys.length) return NO_ROW;
    // It is at most half full, and no larger than that needs, so that it stays in the processor's cache.
    if (4 * this.size > this.#places.length) {
      this.#places = new Int32Array(2 * this.#places.length);
      for (let row = FIRST_FEATURE; row < this.size; row++) this.#enter(row);
    }
    this.keys[this.size] = key;
    this.#enter(this.size);
    return this.size++;
  }

  #enter(row: number): void {
    const key = this.keys[row] as number;
    const place = this.#placeOf(key);
    this.#places[place] = key;
    this.#places[place + 1] = row;
  }
}
