import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'esbuild';
import { expect, it, onTestFinished } from 'vitest';
import { programWriter, samples } from '../support/samples.js';
import { axeViolations, usePages } from './support/pages.js';
import { serveFolder } from './support/site.js';

const { visit } = usePages('react', 'blank');
const write = programWriter();

it('shows one table under StrictMode, which follows the moves of a React component', async () => {
  const page = await visit('react/');
  await page.locator('#root > p button').first().click();
  await page
    .locator('.news', { hasText: /You (played|drew|missed)/ })
    .first()
    .waitFor({ state: 'attached' });
  expect(await page.locator('.cardtable').count()).toBe(1);
});

it('plays from a plain HTML page, with one file of the build beside it', async () => {
  const root = mkdtempSync(join(tmpdir(), 'cardtable-'));
  for (const path of ['dist/standalone.js', 'examples/plain-html/index.html'])
    cpSync(path, join(root, path));
  const { url, close } = await serveFolder(root);
  onTestFinished(() => close().then(() => rmSync(root, { recursive: true })));

  const page = await visit(`${url}examples/plain-html/index.html`);
  await page.click('.dock .primary');
  await page.getByText('will start').first().waitFor();
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(720);
});

it.each(samples.filter(({ needs }) => needs === 'browser'))(
  'runs $name',
  async ({ name, code }) => {
    const { outputFiles } = await build({
      entryPoints: [write(name, code)],
      bundle: true,
      write: false,
    });
    const page = await visit('blank/');
    await page.addScriptTag({ content: outputFiles[0].text });
    await page.locator('[data-card]').first().waitFor();
    expect(await axeViolations(page)).toEqual([]);
  },
);
