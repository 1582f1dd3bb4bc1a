// The example of a site, from its login to its ladder.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { newStore } from '../../online/support/servers.js';
import { choose, dialog, tap } from '../support/app.js';
import { startSite } from '../support/friends.js';
import { button, usePages } from '../support/pages.js';

const { visit } = usePages();

it('is under 80 lines', () => {
  expect(readFileSync('examples/site/server.ts', 'utf8').trimEnd().split('\n').length).toBeLessThan(
    80,
  );
});

it('signs two people in, pairs them, keeps a stranger out, and counts their game', async () => {
  const { url } = await startSite(newStore());
  async function signIn(name) {
    const page = await visit(url);
    await page.getByLabel('Your name').fill(name);
    await button(page, 'Play').click();
    return page;
  }
  const north = await signIn('North');
  await north.getByText('Waiting for an opponent').waitFor();
  const south = await signIn('<b>South');
  await north.locator('.name', { hasText: '<b>South' }).waitFor();
  expect(north.url()).toBe(south.url());
  await (await visit(north.url())).getByText('Sign in first.').waitFor();

  // The seat is the user's, and needs nothing that the browser has stored.
  await north.evaluate(() => localStorage.clear());
  await north.reload();
  await north.locator('.own').first().waitFor({ state: 'attached' });

  // Both leave, and the bots play it out before a watcher.
  const link = north.url();
  async function leave(page) {
    await choose(page, 'Leave the table');
    await tap(button(dialog(page), 'Leave the table'));
    await page.locator('.picker').waitFor();
  }
  await leave(south);
  await south.goto(link);
  await tap(button(south, 'Watch'));
  await leave(north);
  await south.locator('.verdict').waitFor({ timeout: 100_000 });
  const ladder = async () => (await fetch(new URL('ladder', url))).json();
  await expect.poll(ladder).toEqual([
    { name: 'North', wins: 0 },
    { name: '<b>South', wins: 0 },
  ]);
});
