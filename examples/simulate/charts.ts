import type { GameLengths, WinRate } from 'cardtable';

const WIDTH = 30;
const BUCKETS = 8;

const bar = (share: number): string => '█'.repeat(Math.round(share * WIDTH)).padEnd(WIDTH, '·');
const percent = (share: number): string => (100 * share).toFixed(1);

export const winChart = (rates: WinRate[], labelOf: (index: number) => string): string[] =>
  rates.map(
    ({ rate, interval }, index) =>
      `  ${labelOf(index).padEnd(20)} ${bar(rate)} ${percent(rate).padStart(5)}% (${interval.map(percent).join('–')})`,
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
    return `  ${label.padEnd(20)} ${bar(count / games)} ${percent(count / games).padStart(5)}%`;
  });
}

/** Gives a function to call after each game. The bar goes to a terminal, and never into a pipe. */
export function progressBar(games: number): () => void {
  let done = 0;
  return () => {
    done++;
    if (!process.stderr.isTTY || (done % Math.ceil(games / 100) !== 0 && done < games)) return;
    process.stderr.write(done < games ? `\r${bar(done / games)} ${done}/${games}` : '\r\u001b[K');
  };
}
