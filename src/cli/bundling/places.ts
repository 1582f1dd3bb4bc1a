// Finds the author's own line behind a line of a bundle.
import { SourceMap, type SourceMapPayload, type SourceMapping } from 'node:module';
import { readText, shown } from '../files.js';
import type { SourceLine } from '../workbench/messages.js';

interface Known {
  map: SourceMap;
  /** The lines of each of the author's files, as they were when it was bundled. */
  lines: Map<string, string[]>;
}

/** The workbench may still run a bundle from some saves ago, if those since have had mistakes. */
const MOST_KEPT = 200;

const bundles = new Map<string, Known>();

export const hasBundles = (): boolean => bundles.size > 0;

export const linesIn = (file: string): string[] => readText(file).split(/\r\n?|\n/);

export const placeAt = (file: string, line: number, lines = linesIn(file)): SourceLine => ({
  file: shown(file),
  line,
  text: (lines[line - 1] ?? '').replaceAll('\t', '  ').slice(0, 300),
});

export function rememberBundle(name: string, map: object, files: readonly string[]): void {
  bundles.delete(name);
  bundles.set(name, {
    map: new SourceMap(map as SourceMapPayload),
    lines: new Map(files.map((file) => [file, linesIn(file)])),
  });
  for (const oldest of [...bundles.keys()].slice(0, -MOST_KEPT)) bundles.delete(oldest);
}

/** The first frame of a stack, from Node or from any browser, that lies in one of the author's files. */
export function placeIn(stack: string): SourceLine | undefined {
  for (const [, name = '', line, column] of stack.matchAll(
    /(game-[0-9a-f]+\.js)\S*?:(\d+):(\d+)/g,
  )) {
    const bundle = bundles.get(name);
    const { originalSource = '', originalLine = 0 } = (bundle?.map.findEntry(
      Number(line) - 1,
      Number(column) - 1,
    ) ?? {}) as Partial<SourceMapping>;
    const lines = bundle?.lines.get(originalSource);
    if (lines) return placeAt(originalSource, originalLine + 1, lines);
  }
  return undefined;
}

/** The first line of a bundle's files that has this word. */
export function placeOfWord(name: string, word: string): SourceLine | undefined {
  for (const [file, lines] of bundles.get(name)?.lines ?? []) {
    const index = lines.findIndex((line) => line.split(/[^\w$]+/).includes(word));
    if (index >= 0) return placeAt(file, index + 1, lines);
  }
  return undefined;
}
