export function row(name: string, figure: string, target?: string, isMet?: boolean): void {
  const verdict = target ? `  [target ${target}: ${isMet ? 'met' : 'MISSED'}]` : '';
  console.log(`  ${name.padEnd(34)} ${figure}${verdict}`);
}
