// Every TypeScript sample in the manual and in the TSDoc comments.
import { mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { afterAll } from 'vitest';

const pages = [
  'README.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => join('docs', name)),
  ...readdirSync('src', { recursive: true })
    .filter((name) => name.endsWith('.ts'))
    .map((name) => join('src', name)),
];

/** Each block is a program of its own, unless the page says otherwise. */
function samplesOf(page) {
  const text = readFileSync(page, 'utf8').replace(page.endsWith('.ts') ? /^ *\* ?/gm : /\r/g, '');
  const blocks = [...text.matchAll(/^```ts\n(.*?)^```/gms)].map(([, code]) => code);
  const programs = text.includes('The samples on this page make one program')
    ? [blocks.join('\n')]
    : blocks;
  return programs.map((code, index) => ({
    code,
    needs: code.includes('document.') ? 'browser' : 'nothing',
    name: `${page.replace(/\W/g, '-')}-${index + 1}`,
  }));
}

export const samples = pages.flatMap(samplesOf);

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
