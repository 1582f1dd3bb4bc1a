import type { GameLengths, WinRate } from '../../index.js';

const WIDTH = 30;
const BUCKETS = 8;

export const bar = (share: number): string =>
  '█'.repeat(Math.round(share * WIDTH)).padEnd(WIDTH, '·');
export const percent = (share: number): string => (100 * share).toFixed(1);

/** A pipe gets only the figures. */
const drawn = (share: number): string => (process.stdout.isTTY ? `${bar(share)} ` : '');

export const winChart = (rates: WinRate[], labelOf: (index: number) => string): string[] =>
  rates.map(
    ({ rate, interval }, index) =>
      `  ${labelOf(index).padEnd(20)} ${drawn(rate)}${percent(rate).padStart(5)}% (${interval.map(percent).join('–')})`,
  );

/** A histogram up to `longest`, so that two runs can share one scale. The last bar has the rest. */
export function lengthChart({ counts }: GameLengths, games: number, longest: number): string[] {
  const step = Math.max(1, Math.ceil(longest / BUCKETS));
  const buckets = Array<number>(BUCKETS).fill(0);
  for (const [length, count] of Object.entries(counts)) {
    const bucket = Math.min(BUCKETS - 1, Math.floor(Number(length) / step));
    buckets[bucket] = (buckets[bucket] ?? 0) + count;
  }
  return buckets.map((count, i) => {
    const label =
      i === BUCKETS - 1 ? `${i * step} or more` : `${i * step} to ${(i + 1) * step - 1}`;
    return `  ${label.padEnd(20)} ${drawn(count / games)}${percent(count / games).padStart(5)}%`;
  });
}

/** One block for each number, as high as it stands among the others. */
export function sparkline(numbers: readonly number[]): string {
  const [least, most] = [Math.min(...numbers), Math.max(...numbers)];
  return numbers
    .map((number) => '▁▂▃▄▅▆▇█'[Math.round((7 * (number - least)) / (most - least || 1))])
    .join('');
}
