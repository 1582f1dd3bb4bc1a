// Each learner trains a net of its own for a stretch, and then all go on from the mean of those.
import { WIDTH } from '../net/kernels.js';
import { FIRST_FEATURE, RowTable } from '../net/row-table.js';
import type { Progress } from './learner.js';

/** A row that only some of the nets have is the mean of those. The workers wait for this, so it must be quick. */
export function meanOf(nets: readonly Progress[]): Progress {
  if (nets.length === 1) return nets[0] as Progress;
  const table = new RowTable(nets.reduce((sum, { keys }) => sum + keys.length, 0));
  const rows = nets.map(({ keys }) =>
    keys.map((key, row) => (row < FIRST_FEATURE ? row : table.find(key) || table.add(key))),
  );
  const { keys, size } = table;
  const [counts, uses] = [new Int32Array(size), new Float64Array(size)];
  const numbers = new Float32Array(size * WIDTH);
  nets.forEach((net, index) => {
    rows[index]?.forEach((row, from) => {
      (uses[row] as number) += net.uses[from] as number;
      blend(numbers, row * WIDTH, net.numbers, from * WIDTH, 1 / ++(counts[row] as number));
    });
  });
  const scale = nets.reduce((sum, net) => sum + net.scale, 0) / nets.length;
  return { keys: keys.slice(0, size), numbers, uses, scale };
}

/** Moves the row at `at` that share of the way to the one at `from`. */
function blend(
  into: Float32Array,
  at: number,
  source: Float32Array,
  from: number,
  share: number,
): void {
  for (let i = 0; i < WIDTH; i++)
    (into[at + i] as number) += share * ((source[from + i] as number) - (into[at + i] as number));
}

/** The features' rows, by how much the net would miss each: by how often it is used, and how large it is. */
export function rowsByNeed({ keys, numbers, uses }: Progress): number[] {
  const needs = Array.from(keys, (_, row) => {
    const values = numbers.subarray(row * WIDTH, (row + 1) * WIDTH);
    return (1 + (uses[row] as number)) * values.reduce((sum, value) => sum + value * value, 0);
  });
  return [...needs.keys()]
    .slice(FIRST_FEATURE)
    .sort((a, b) => (needs[b] as number) - (needs[a] as number));
}
