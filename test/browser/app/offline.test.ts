import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { expect, it, onTestFinished } from 'vitest';
import { KLONDIKE, dialog, faces, goTo, notice, tap, turnCard } from '../support/app.js';
import { findProgram } from '../support/chromium.js';
import { button, usePages } from '../support/pages.js';
import { serveSite } from '../support/site.js';

const { visit } = usePages('example');

it('plays with its server gone: a stored game, the form, the record, and a game never opened', async () => {
  const site = await serveSite('example');
  let isUp = true;
  onTestFinished(() => isUp && site.close());
  const page = await visit(`${site.url}example/${KLONDIKE}`);
  const turned = await turnCard(page);
  const hasCopy = () => page.evaluate(async () => Boolean(await caches.match(location.pathname)));
  await expect.poll(hasCopy, { timeout: 20_000 }).toBe(true);

  isUp = false;
  await site.close();
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
  await page.context().setOffline(true);
  await page.reload();
  expect(await faces(page, '[data-place=waste]')).toEqual(turned);
  await goTo(page, '');
  await tap(button(page, 'Your record'));
  await tap(button(dialog(page), 'Close'));
  await tap(button(page, 'Options of Cleaver'));
  await tap(button(page, 'Deal'));
  await tap(page.locator('.offered').first());
  await expect.poll(() => faces(page, '.cell'), { timeout: 9000 }).toHaveLength(2);
});

it('keeps the learner and the model of a game that was never opened', async () => {
  const site = await serveSite('example');
  let isUp = true;
  onTestFinished(() => isUp && site.close());
  const page = await visit(`${site.url}example/${KLONDIKE}`);
  const copied = () =>
    page.evaluate(async () => {
      const cache = await caches.open(`cardtable ${location.pathname}`);
      return (await cache.keys()).map(({ url }) => url).join();
    });
  for (const part of [/\/learn-/, /\/hearts-/])
    await expect.poll(copied, { timeout: 30_000 }).toMatch(part);

  isUp = false;
  await site.close();
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
  await page.context().setOffline(true);
  const model = page.waitForResponse(/\/hearts-/);
  const learner = page.waitForResponse(/\/learn-/);
  await goTo(page, '?game=hearts&seed=friday');
  expect([(await model).ok(), (await learner).ok()]).toEqual([true, true]);
});

it('says so when a part cannot be loaded, and still deals', async () => {
  const page = await visit('example/', { serviceWorkers: 'block' });
  await page.locator('.tile').first().waitFor();
  await page.context().setOffline(true);
  await tap(button(page, 'Options of Hearts'));
  await notice(page).getByText('could not be loaded').waitFor();
  await tap(page.locator('[data-game=hearts]'));
  await expect.poll(() => faces(page)).toHaveLength(13);
});

it('is one that Chromium would install', async () => {
  const site = await serveSite('example');
  // A private window installs nothing.
  const profile = mkdtempSync(join(tmpdir(), 'cardtable-'));
  const executablePath = findProgram('chromium', 'CHROMIUM');
  const context = await chromium.launchPersistentContext(profile, { executablePath });
  onTestFinished(async () => {
    await Promise.all([context.close(), site.close()]);
    rmSync(profile, { recursive: true });
  });
  const page = await context.newPage();
  await page.goto(`${site.url}example/${KLONDIKE}`);
  await page.locator('link[rel=manifest]').waitFor({ state: 'attached' });
  const session = await context.newCDPSession(page);
  const { errors, data } = await session.send('Page.getAppManifest');
  expect([errors, JSON.parse(data)]).toMatchObject([
    [],
    { name: 'Card games', start_url: `${site.url}example/` },
  ]);
  expect(await session.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
});
