// The few loops that the net spends its time in. This is the plain JavaScript, which says what they do and runs
// anywhere. assembly/kernels.ts has the same for WebAssembly.
//
// Everything is a row of 64 numbers, named by its place: a feature's weights, a hidden unit's weights, or a sum.

export const WIDTH = 64;
export const HIDDEN = 32;

/** A head has a row of weights for each hidden unit, and then one with their biases and their output weights. */
export const HEAD_ROWS = HIDDEN + 1;

/** How much of the dot product of the state's sum and the move's goes into a head's output. */
const DOT_SHARE = 0.25;

/** How much Adam keeps, at each step, of its means of the gradient and of the gradient's square. */
export const [BETA_1, BETA_2] = [0.9, 0.99];

/** Keeps those means from fading into the tiny numbers that processors are slow with. */
const TINY = 1e-12;

export interface Size {
  rows: number;
  listLength: number;
  /** Whether there is room for gradients and for Adam. */
  learns: boolean;
}

export interface Kernels {
  /** Every row; and for a net that learns, as many gradients, first moments and second moments after them. */
  readonly numbers: Float32Array;
  /** Rows to be summed. */
  readonly list: Int32Array;
  /** Sets the row `out` to the sum of the rows that are listed from `from` up to `to`. */
  sum(out: number, from: number, to: number): void;
  /** Adds the gradient of `out` to that of each of those rows, and clears it. */
  sumBack(out: number, from: number, to: number): void;
  /** The output of the head that starts at the row `first`, for two sums. The row after `move` gets the hidden units. */
  head(first: number, state: number, move: number): number;
  /** After `head`: adds to the gradients of the head and of the two sums, given that of the output. */
  headBack(first: number, state: number, move: number, gradient: number): void;
  /** One step of Adam for a row, which clears its gradient. */
  adam(row: number, rate: number, epsilon: number): void;
}

/* eslint-disable @typescript-eslint/no-non-null-assertion -- These loops stay within their rows. */
export function plainKernels({ rows, listLength, learns }: Size): Kernels {
  const plane = rows * WIDTH;
  const numbers = new Float32Array(learns ? 4 * plane : plane);
  const list = new Int32Array(listLength);
  const input = new Float32Array(WIDTH);
  const inputGradient = new Float32Array(WIDTH);

  /** Leaves ReLU of the two rows' sum in `input`, and gives their dot product. */
  function join(state: number, move: number): number {
    let dot = 0;
    for (let i = 0; i < WIDTH; i++) {
      input[i] = Math.max(0, numbers[state + i]! + numbers[move + i]!);
      dot += numbers[state + i]! * numbers[move + i]!;
    }
    return dot;
  }

  return {
    numbers,
    list,
    sum(out, from, to) {
      const target = out * WIDTH;
      numbers.fill(0, target, target + WIDTH);
      for (let index = from; index < to; index++) {
        const row = list[index]! * WIDTH;
        for (let i = 0; i < WIDTH; i++) numbers[target + i]! += numbers[row + i]!;
      }
    },
    sumBack(out, from, to) {
      const gradient = plane + out * WIDTH;
      for (let index = from; index < to; index++) {
        const target = plane + list[index]! * WIDTH;
        for (let i = 0; i < WIDTH; i++) numbers[target + i]! += numbers[gradient + i]!;
      }
      numbers.fill(0, gradient, gradient + WIDTH);
    },
    head(first, state, move) {
      const last = (first + HIDDEN) * WIDTH;
      let output = DOT_SHARE * join(state * WIDTH, move * WIDTH);
      for (let unit = 0; unit < HIDDEN; unit++) {
        const weights = (first + unit) * WIDTH;
        let sum = numbers[last + unit]!;
        for (let i = 0; i < WIDTH; i++) sum += input[i]! * numbers[weights + i]!;
        const active = Math.max(0, sum);
        numbers[(move + 1) * WIDTH + unit] = active;
        output += active * numbers[last + HIDDEN + unit]!;
      }
      return output;
    },
    headBack(first, stateRow, moveRow, gradient) {
      const state = stateRow * WIDTH;
      const move = moveRow * WIDTH;
      join(state, move);
      inputGradient.fill(0);
      for (let unit = 0; unit < HIDDEN; unit++) {
        const active = numbers[move + WIDTH + unit]!;
        if (active <= 0) continue;
        const bias = (first + HIDDEN) * WIDTH + unit;
        const ofUnit = gradient * numbers[bias + HIDDEN]!;
        numbers[plane + bias + HIDDEN]! += gradient * active;
        numbers[plane + bias]! += ofUnit;
        const weights = (first + unit) * WIDTH;
        for (let i = 0; i < WIDTH; i++) {
          numbers[plane + weights + i]! += ofUnit * input[i]!;
          inputGradient[i]! += ofUnit * numbers[weights + i]!;
        }
      }
      for (let i = 0; i < WIDTH; i++) {
        const ofSum = input[i]! > 0 ? inputGradient[i]! : 0;
        numbers[plane + state + i]! += ofSum + DOT_SHARE * gradient * numbers[move + i]!;
        numbers[plane + move + i]! += ofSum + DOT_SHARE * gradient * numbers[state + i]!;
      }
    },
    adam(row, rate, epsilon) {
      for (let at = row * WIDTH; at < (row + 1) * WIDTH; at++) {
        const gradient = numbers[plane + at]! + TINY;
        const mean = BETA_1 * numbers[2 * plane + at]! + (1 - BETA_1) * gradient;
        const square = BETA_2 * numbers[3 * plane + at]! + (1 - BETA_2) * gradient * gradient;
        numbers[at]! -= (rate * mean) / (Math.sqrt(square) + epsilon);
        numbers[plane + at] = 0;
        numbers[2 * plane + at] = mean;
        numbers[3 * plane + at] = square;
      }
    },
  };
}
