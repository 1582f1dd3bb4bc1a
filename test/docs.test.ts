// Runs and type-checks every TypeScript sample in the manual and in the TSDoc comments.
// A line that ends in `// => value` is an assertion.
import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import ts from 'typescript';
import { afterAll, expect, it, vi } from 'vitest';
import { compilerOptions } from './support/compiler-options.js';

const FOLDER = resolve('.scratch/samples');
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
    name: `${page.replace(/\W/g, '-')}-${index + 1}`,
  }));
}

function write(name, code) {
  const file = join(FOLDER, `${name}.ts`);
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(file, code);
  return file;
}

const samples = pages.flatMap(samplesOf);
afterAll(() => rmSync(FOLDER, { recursive: true, force: true }));

it.each(samples)('runs $name', async ({ name, code }) => {
  vi.spyOn(console, 'log').mockImplementation(() => {});
  const asserting = code.replace(/^( *)(.+); \/\/ => (.+)$/gm, '$1expect($2).toEqual($3);');
  expect(asserting).not.toContain('// =>');
  await import(write(`${name}.run`, `import { expect } from 'vitest';\n${asserting}`));
});

it('compiles every sample under strict', () => {
  const files = samples.map(({ name, code }) => write(name, code));
  const program = ts.createProgram([...files, 'src/random/seedrandom.d.ts'], compilerOptions);
  const faults = files.flatMap((file) =>
    ts.getPreEmitDiagnostics(program, program.getSourceFile(file)),
  );
  expect(
    faults.map(
      ({ file, messageText }) =>
        `${file?.fileName}: ${ts.flattenDiagnosticMessageText(messageText, '\n')}`,
    ),
  ).toEqual([]);
});
