// Runs the samples in the manual, but for those that need a browser. A line that ends in `// => value` is an assertion.
import { expect, it, vi } from 'vitest';
import { programWriter, samples } from './support/samples.js';

const write = programWriter();

it.each(samples.filter(({ needs }) => needs === 'nothing'))(
  'runs $name',
  async ({ name, code }) => {
    vi.spyOn(console, 'log').mockImplementation(() => {});
    const asserting = code.replace(/^( *)(.+); \/\/ => (.+)$/gm, '$1expect($2).toEqual($3);');
    expect(asserting).not.toContain('// =>');
    await import(write(`${name}.run`, `import { expect } from 'vitest';\n${asserting}`));
  },
);
