// Playwright drives only its own build of Firefox, so Puppeteer drives the system's.
import { launch } from 'puppeteer-core';
import { expect, it, onTestFinished } from 'vitest';
import { findProgram } from './support/chromium.js';
import { serveSite } from './support/site.js';

it('plays Hearts in Firefox', async () => {
  const site = await serveSite('example');
  onTestFinished(site.close);
  const executablePath = findProgram('firefox-esr', 'FIREFOX');
  const browser = await launch({ browser: 'firefox', executablePath });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error));
  await page.goto(`${site.url}example/?game=hearts&seed=friday&bot=quick`);

  const all = (selector) => page.$$(`.cardtable-app >>> ${selector}`);
  const expectCount = (selector, count) =>
    expect.poll(async () => (await all(selector)).length, { timeout: 30_000 }).toBe(count);
  await expectCount('.own .hand .card', 13);
  for (const index of [0, 4, 8]) await (await all('.own .hand .card'))[index].click();
  await (await all('.dock .primary'))[0].click();
  await expectCount('.own .hand .card', 10);
  await expectCount('.own.must-move .choosing', 1);
  await (await all('.own .offered'))[0].click();
  await expectCount('.own .hand .card', 12);
  expect(errors).toEqual([]);
});
