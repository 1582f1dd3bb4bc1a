// Each learner trains a net of its own for a stretch, and then all go on from the mean of those.
import { WIDTH } from '../net/kernels.js';
import { FIRST_FEATURE } from '../net/row-table.js';
import type { Progress } from './learner.js';

/** A row that only some of the nets have is the mean of those. */
export function meanOf(nets: readonly Progress[]): Progress {
  if (nets.length === 1) return nets[0] as Progress;
  const rowByKey = new Map<number, number>();
  const rows = nets.map(({ keys }) =>
    keys.map((key, row) => {
      if (row < FIRST_FEATURE) return row;
      if (!rowByKey.has(key)) rowByKey.set(key, FIRST_FEATURE + rowByKey.size);
      return rowByKey.get(key) as number;
    }),
  );
  const size = FIRST_FEATURE + rowByKey.size;
  const [keys, counts, uses] = [new Int32Array(size), new Int32Array(size), new Float64Array(size)];
  const numbers = new Float32Array(size * WIDTH);
  keys.set([...rowByKey.keys()], FIRST_FEATURE);
  nets.forEach((net, index) => {
    rows[index]?.forEach((row, from) => {
      const share = 1 / ++(counts[row] as number);
      (uses[row] as number) += net.uses[from] as number;
      for (let i = 0; i < WIDTH; i++) {
        const mean = numbers[row * WIDTH + i] as number;
        numbers[row * WIDTH + i] =
          mean + share * ((net.numbers[from * WIDTH + i] as number) - mean);
      }
    });
  });
  const scale = nets.reduce((sum, net) => sum + net.scale, 0) / nets.length;
  return { keys, numbers, uses, scale };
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
