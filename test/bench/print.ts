export function row(name: string, figure: string, target?: string, isMet?: boolean): void {
  const verdict = target ? `  [target ${target}: ${isMet ? 'met' : 'MISSED'}]` : '';
  console.log(`  ${name.padEnd(34)} ${figure}${verdict}`);
}

export const median = (values: number[]): number =>
  [...values].sort((a, b) => a - b)[values.length >> 1] ?? NaN;
