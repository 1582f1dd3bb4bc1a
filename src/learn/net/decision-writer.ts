import { asSlow, asUsual, mix } from './keys.js';
import { MOST_SUMS, type Decision, type Net } from './net.js';
import { NO_ROW } from './row-table.js';

/** Numbers up to this have a bucket each. Above it, each doubling has four. */
const LAST_EXACT = 16;

export function bucketOf(number: number): number {
  if (number < 0) return -bucketOf(-number);
  if (number <= LAST_EXACT) return Math.round(number);
  return LAST_EXACT + Math.ceil(4 * Math.log2(number / LAST_EXACT));
}

/**
 * Turns features into a net's list of rows, one sum after another. A feature has a subject, such as a zone; a name, such
 * as its size; and a value.
 */
export class DecisionWriter {
  readonly #net: Net;
  readonly #list: Int32Array;
  #length = 0;
  #bounds: number[] = [];

  constructor(net: Net) {
    this.#net = net;
    this.#list = net.kernels.list;
  }

  /** The share of the list that is in use. Once it is full, further features are left out. */
  get fullness(): number {
    return this.#length / this.#list.length;
  }

  get sumsLeft(): number {
    return MOST_SUMS + 1 - this.#bounds.length;
  }

  /** Frees the list, and so forgets every decision so far. */
  clear(): void {
    this.#length = 0;
  }

  begin(): Decision {
    this.#bounds = [this.#length];
    return { bounds: this.#bounds, moves: [], hidden: null };
  }

  /** Ends a sum, and gives its number. */
  endSum(): number {
    return this.#bounds.push(this.#length) - 2;
  }

  #push(row: number): void {
    if (row !== NO_ROW && this.#length < this.#list.length) this.#list[this.#length++] = row;
  }

  add(subject: number, name: number, value: number): void {
    this.#push(this.#net.rowOf(asUsual(mix(subject ^ name, value))));
  }

  /** For a feature that is one of very many, and so is mostly noise. */
  addSlow(subject: number, name: number, value: number): void {
    this.#push(this.#net.rowOf(asSlow(mix(subject ^ name, value))));
  }

  /** Adds a number in narrow, middling and wide buckets, so that what is learnt of it holds for its neighbours too. */
  addNumber(subject: number, name: number, number: number): void {
    const bucket = bucketOf(number);
    this.add(subject, name, 4 * bucket);
    this.add(subject, name, 4 * Math.ceil(bucket / 3) + 1);
    this.add(subject, name, 4 * Math.ceil(bucket / 8) + 2);
  }

  /** Takes in an earlier sum of this decision. */
  addSum(sum: number): void {
    this.#push(this.#net.rowOfSum(sum));
  }
}
