// The net. A decision is a few sums of rows: one for the state, one for each move, and for the critic one for the
// hidden cards. A head takes the state's sum and one other:
//
//   output = w · ReLU(W ReLU(state + other) + b) + state · other / 4
//
// The policy's head gives a move's logit, and the critic's gives what the rest of the round is worth. They share the
// state's sum, so what the critic learns of good cards serves the policy too.
import { HEAD_ROWS, HIDDEN, WIDTH, type Kernels, type Size } from './kernels.js';
import { mix } from './keys.js';
import { FIRST_FEATURE, NO_ROW, RowTable } from './row-table.js';
import { fastestKernels } from './simd.js';

const POLICY = 0;
const CRITIC = HEAD_ROWS;

/** The most sums in one decision. */
export const MOST_SUMS = 2048;

/** The standard deviations that weights start with. */
const SPREAD = { feature: 0.03, hidden: Math.sqrt(2 / WIDTH), output: 0.05 };

/** The sums of one decision, which are counted from 0. The first is the state's. */
export interface Decision {
  /** Where each sum's rows start in the net's list, and then where the last one's end. */
  bounds: number[];
  /** Each move's sum. */
  moves: number[];
  /** The sum for the hidden cards, which is the last; null if the critic is not to be asked. */
  hidden: number | null;
}

/** All that a net has learnt. */
export interface Weights {
  /** By row. Those of the heads mean nothing. */
  keys: Int32Array;
  numbers: Float32Array;
}

export class Net {
  readonly kernels: Kernels;
  readonly table: RowTable;
  /** Of the moves of the decision that was last weighed. */
  readonly logits = new Float64Array(MOST_SUMS);
  /** Null for a net that only plays, and passes over features that it has no row for. */
  readonly #seed: number | null;

  constructor(
    { rows, listLength }: Omit<Size, 'learns'>,
    seed: number | null,
    makeKernels = fastestKernels,
  ) {
    this.table = new RowTable(rows);
    this.kernels = makeKernels({ rows: rows + 2 * MOST_SUMS, listLength, learns: seed !== null });
    this.#seed = seed;
    if (seed === null) return;
    for (const head of [POLICY, CRITIC]) {
      for (let row = head; row < head + HIDDEN; row++) this.#scatter(row, row, SPREAD.hidden);
      this.#scatter(head + HIDDEN, head + HIDDEN, SPREAD.output);
    }
  }

  /** A row starts with numbers that depend only on its key, so that every worker starts it alike. */
  #scatter(row: number, key: number, deviation: number): void {
    for (let i = 0; i < WIDTH; i++) {
      const evenlySpread = mix(mix(mix(key, this.#seed as number), i), 0) / 2 ** 31;
      this.kernels.numbers[row * WIDTH + i] = evenlySpread * Math.sqrt(3) * deviation;
    }
  }

  rowOf(key: number): number {
    const known = this.table.find(key);
    if (known !== NO_ROW || this.#seed === null) return known;
    const row = this.table.add(key);
    if (row !== NO_ROW) this.#scatter(row, key, SPREAD.feature);
    return row;
  }

  /** Where a decision's sum is kept. The row after it is for a head's hidden units. */
  rowOfSum(sum: number): number {
    return this.table.keys.length + 2 * sum;
  }

  /** Sets `logits`. */
  weigh({ bounds, moves, hidden }: Decision): void {
    const { kernels, logits } = this;
    const sums = hidden ?? bounds.length - 1;
    for (let sum = 0; sum < sums; sum++)
      kernels.sum(this.rowOfSum(sum), bounds[sum] as number, bounds[sum + 1] as number);
    const state = this.rowOfSum(0);
    for (let move = 0; move < moves.length; move++)
      logits[move] = kernels.head(POLICY, state, this.rowOfSum(moves[move] as number));
  }

  /** After `weigh`: the critic's answer. */
  value({ bounds, hidden }: Decision): number {
    const sum = hidden as number;
    this.kernels.sum(this.rowOfSum(sum), bounds[sum] as number, bounds[sum + 1] as number);
    return this.kernels.head(CRITIC, this.rowOfSum(0), this.rowOfSum(sum));
  }

  /** After both: adds to the rows' gradients, given those of the logits and of the value. */
  backward({ bounds, moves, hidden }: Decision, ofLogits: Float64Array, ofValue: number): void {
    const { kernels } = this;
    const state = this.rowOfSum(0);
    for (let move = 0; move < moves.length; move++) {
      const row = this.rowOfSum(moves[move] as number);
      kernels.headBack(POLICY, state, row, ofLogits[move] as number);
    }
    kernels.headBack(CRITIC, state, this.rowOfSum(hidden as number), ofValue);
    // A sum may take in earlier ones, so the last goes first.
    for (let sum = bounds.length - 2; sum >= 0; sum--)
      kernels.sumBack(this.rowOfSum(sum), bounds[sum] as number, bounds[sum + 1] as number);
  }

  get weights(): Weights {
    const { keys, size } = this.table;
    return { keys: keys.slice(0, size), numbers: this.kernels.numbers.slice(0, size * WIDTH) };
  }

  /** Takes over these rows, and keeps any others that it has. */
  load({ keys, numbers }: Weights): void {
    keys.forEach((key, from) => {
      const isHead = from < FIRST_FEATURE;
      const row = isHead ? from : this.table.find(key) || this.table.add(key);
      if (isHead || row !== NO_ROW)
        this.kernels.numbers.set(numbers.subarray(from * WIDTH, (from + 1) * WIDTH), row * WIDTH);
    });
  }
}
