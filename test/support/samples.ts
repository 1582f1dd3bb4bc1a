// Every TypeScript sample in the manual and in the TSDoc comments.
import { mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { afterAll, expect, vi } from 'vitest';

const pages = [
  'README.md',
  ...readdirSync('docs', { recursive: true })
    .filter((name) => name.endsWith('.md') && !name.startsWith('api'))
    .map((name) => join('docs', name)),
  ...readdirSync('src', { recursive: true })
    .filter((name) => name.endsWith('.ts'))
    .map((name) => join('src', name)),
];

function needsOf(code) {
  if (code.includes('document.')) return 'browser';
  return code.includes('cardtable/server') ? 'server' : 'nothing';
}

/** Each block is a program of its own, unless the page says otherwise. */
function samplesOf(page) {
  const text = readFileSync(page, 'utf8').replace(page.endsWith('.ts') ? /^ *\* ?/gm : /\r/g, '');
  const blocks = [...text.matchAll(/^```ts\n(.*?)^```/gms)].map(([, code]) => code);
  const programs = text.includes('The samples on this page make one program')
    ? [blocks.join('\n')]
    : blocks;
  return programs.map((code, index) => ({
    code,
    needs: needsOf(code),
    name: `${page.replace(/\W/g, '-')}-${index + 1}`,
  }));
}

/** A sample that begins with a file's name is part of a project, which test/package/newcomer.test.ts builds. */
export const samples = pages.flatMap(samplesOf).filter(({ code }) => !/^\/\/ \S+\.ts\n/.test(code));

/** Gives a function that writes a program to a file, which is removed after the tests. */
export function programWriter() {
  mkdirSync('.scratch', { recursive: true });
  const folder = mkdtempSync(resolve('.scratch/samples-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  return (name, code) => {
    const file = join(folder, `${name}.ts`);
    // A sample names an example as a program in the root folder would.
    writeFileSync(file, code.replaceAll("'./examples/", "'../../examples/"));
    return file;
  };
}

/** Runs a sample in this process. A line that ends in `// => value` is an assertion. */
export async function runSample(write, { name, code }) {
  vi.spyOn(console, 'log').mockImplementation(() => {});
  const asserting = code.replace(/^( *)(.+); \/\/ => (.+)$/gm, '$1expect($2).toEqual($3);');
  expect(asserting).not.toContain('// =>');
  await import(write(`${name}.run`, `import { expect } from 'vitest';\n${asserting}`));
}
