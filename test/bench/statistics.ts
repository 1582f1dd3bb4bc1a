export interface Estimate {
  mean: number;
  /** Half of the 95% interval. */
  margin: number;
}

export function estimate(samples: readonly number[]): Estimate {
  const mean = samples.reduce((sum, sample) => sum + sample) / samples.length;
  const squares = samples.reduce((sum, sample) => sum + (sample - mean) ** 2, 0);
  return { mean, margin: 1.96 * Math.sqrt(squares / (samples.length - 1) / samples.length) };
}

export const inWords = ({ mean, margin }: Estimate, digits = 1): string =>
  `${mean.toFixed(digits)} ± ${margin.toFixed(digits)}`;

export const median = (values: number[]): number =>
  [...values].sort((a, b) => a - b)[values.length >> 1] ?? NaN;
