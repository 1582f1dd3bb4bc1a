import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { firefox } from 'playwright-core';
import { expect, it, onTestFinished } from 'vitest';
import { findProgram } from './support/chromium.js';
import { button, usePages } from './support/pages.js';
import { serveFolder, serveSite } from './support/site.js';

const { visit } = usePages('react');

it('shows one table under StrictMode, which follows the moves of a React component', async () => {
  const page = await visit('react/');
  await page.locator('#root > p button').first().click();
  await page
    .locator('.pages li', { hasText: /^You (played|drew|missed)/ })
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

it('plays in Firefox', async () => {
  const site = await serveSite('example');
  onTestFinished(site.close);
  const executablePath = findProgram('firefox-esr', 'FIREFOX');
  const browser = await firefox.launch({ channel: 'moz-firefox', executablePath });
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ colorScheme: null, reducedMotion: null, forcedColors: null, contrast: null });
  await page.goto(`${site.url}example/?game=hearts&seed=friday&bot=quick`);
  for (const index of [0, 4, 8]) await page.locator('.own .hand .card').nth(index).click();
  await page.click('.dock .primary');
  await page.locator('.status', { hasText: 'Play: choose a card.' }).waitFor();
  await page.locator('.offered').first().click();
  await expect.poll(() => page.locator('.own .hand .card').count()).toBe(12);
  await button(page, 'Undo').click();
  await expect.poll(() => page.locator('.own .hand .card').count()).toBe(13);
});
