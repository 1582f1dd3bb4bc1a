// The online example as people use it: its own command, and a browser profile for each person.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { verifyDeal } from 'cardtable/client';
import { mauMau } from 'cardtable/mau-mau';
import { expect, it, onTestFinished } from 'vitest';
import { freePort, newStore, query } from '../online/support/servers.js';
import { PAUSE, axeViolations, button, codesOf, sized, usePages } from './support/pages.js';

const { visit } = usePages();

async function startExample(port, store) {
  const flags = ['--port', `${port}`, '--store', store];
  const child = spawn(process.execPath, ['--import', 'tsx', 'examples/online/server.ts', ...flags]);
  const exited = once(child, 'exit');
  const kill = () => (child.kill('SIGKILL'), exited);
  onTestFinished(kill);
  const [url] = /http:\S+/.exec(await once(child.stdout, 'data'));
  return { url, kill };
}

const hand = (page) => codesOf(page, '.own .hand .card');

/** Clicks whatever plays a card, or else draws, until the game is over. */
async function playToEnd(page) {
  const choice = page
    .locator('.dock .move.primary')
    .or(page.locator('.own .offered:not(.selected)'))
    .or(page.locator('.dock .move'));
  while ((await page.locator('.verdict').count()) === 0) {
    await choice.evaluateAll((all) =>
      (all.find((one) => one.matches('.primary')) ?? all[0])?.click(),
    );
    await page.waitForTimeout(100);
  }
}

it(
  'takes friends from a link, through a reload and a crash, to a checked deal and another game',
  { timeout: 240_000 },
  async () => {
    const [port, store] = [await freePort(), newStore()];
    const server = await startExample(port, store);
    const opener = await visit(server.url, { permissions: ['clipboard-read', 'clipboard-write'] });
    await opener.fill('#opening [name=name]', 'North');
    await opener.selectOption('[name=game]', 'mau-mau');
    await opener.selectOption('[name=preset]', 'prsi');
    await opener.click('#opening summary');
    await opener.fill('[name=handSize]', '2');
    await button(opener, 'Open the table').dblclick();
    await opener.getByText('free seat').waitFor();
    expect([
      await axeViolations(opener),
      query(store, 'SELECT * FROM cardtable_log WHERE n = 0').length,
    ]).toEqual([[], 1]);
    await button(opener, 'Invite friends').click();
    const link = await opener.evaluate(() => navigator.clipboard.readText());
    expect(link).toMatch(/\/\?table=[0-9a-f]{20}$/);

    const name = '<img src=x onerror=f()>';
    const friend = await visit(link, sized(360, 640));
    await friend.fill('#joining [name=name]', name);
    await button(friend, 'Take a seat').dblclick();
    await expect.poll(() => hand(friend), { timeout: 9000 }).not.toEqual([]);
    await opener.locator('.name', { hasText: name }).waitFor();

    const third = await visit(link);
    await button(third, 'Take a seat').click();
    await third.getByText('Every seat is taken').waitFor();
    await button(third, 'Watch').click();
    await third.locator('.hand .card').first().waitFor();
    expect(await codesOf(third, '.hand .card:not([data-card="??"])')).toEqual([]);

    const cards = await hand(friend);
    await friend.goto('about:blank');
    await opener.getByText('away', { exact: true }).waitFor();
    await friend.goto(link);
    await expect.poll(() => hand(friend), { timeout: 9000 }).toEqual(cards);

    await server.kill();
    await friend.getByRole('alert').getByText('Reconnecting').waitFor();
    await startExample(port, store);
    await friend.locator('.connection').waitFor({ state: 'detached' });

    await Promise.all([opener, friend].map(playToEnd));
    for (const page of [opener, friend])
      expect(await page.textContent('.deal')).toBe('✓ The deal checked out.');
    await third.getByText('was not checked').waitFor();
    expect(await axeViolations(friend)).toEqual([]);
    const [download] = await Promise.all([
      friend.waitForEvent('download'),
      button(friend, 'Save the proof').click(),
    ]);
    const { proof, witness } = JSON.parse(readFileSync(await download.path(), 'utf8'));
    expect(verifyDeal(mauMau, proof, witness)).toEqual({ ok: true });

    await friend.waitForTimeout(PAUSE);
    await button(friend, 'Play again').dblclick();
    await friend.getByText('not ready').waitFor();
    await opener.getByText(`${name} would like to play again.`).waitFor();
    await button(opener, 'Play again').click();
    await expect.poll(() => hand(friend), { timeout: 9000 }).not.toEqual([]);
    await expect.poll(() => opener.locator('.verdict, img').count(), { timeout: 9000 }).toBe(0);
  },
);
