// The online example as people use it: its own command, and a browser profile for each person.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, rmSync } from 'node:fs';
import { verifyDeal } from 'cardtable/client';
import { mauMau } from 'cardtable/mau-mau';
import { expect, it, onTestFinished } from 'vitest';
import { freePort, newStore, query } from '../../online/support/servers.js';
import { hasRelease, scratchFolder, unpackRelease } from '../../support/releases.js';
import { choose, notice, tap } from '../support/app.js';
import { PAUSE, axeViolations, button, codesOf, sized, usePages } from '../support/pages.js';

const { visit } = usePages();

async function startExample(port, store, cwd) {
  const flags = ['--port', `${port}`, '--store', store];
  const child = spawn(
    process.execPath,
    ['--import', 'tsx', 'examples/online/server.ts', ...flags],
    { cwd },
  );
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
    await tap(button(opener, 'Mau Mau with friends'));
    await opener.fill('[name=name]', 'North');
    await opener.check('[name=preset][value=prsi]');
    await opener.check('[name=players][value="2"]');
    expect(await axeViolations(opener)).toEqual([]);
    await opener.fill('[name=handSize]', '2');
    await button(opener, 'Open the table').dblclick();
    await opener.getByText('free seat').waitFor();
    expect([
      await axeViolations(opener),
      query(store, 'SELECT * FROM cardtable_log WHERE n = 0').length,
    ]).toEqual([[], 1]);
    await tap(button(opener, 'Invite friends'));
    await notice(opener).getByText('Link copied').waitFor();
    const link = await opener.evaluate(() => navigator.clipboard.readText());
    expect(link).toMatch(/\/\?table=[0-9a-f]{20}$/);

    const name = '<img src=x onerror=f()>';
    const friend = await visit(link, sized(360, 640));
    await friend.fill('[name=name]', name);
    expect(await axeViolations(friend)).toEqual([]);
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

    await choose(opener, 'Change device');
    await notice(opener).getByText('Code copied').waitFor();
    const phone = await visit(link);
    await phone.click('summary');
    await phone.fill('[name=token]', await opener.evaluate(() => navigator.clipboard.readText()));
    await tap(button(phone, 'Take a seat'));
    await expect.poll(() => hand(phone), { timeout: 9000 }).toEqual(await hand(opener));
    await phone.close();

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

it('says that there is no such table', async () => {
  const { url } = await startExample(await freePort(), newStore());
  const page = await visit(`${url}?table=0123456789abcdef0123`);
  await tap(button(page, 'Take a seat'));
  await page.getByText('There is no such table').waitFor();
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

it.skipIf(!hasRelease('0.2.0'))(
  'gives back the seat that the page of 0.2.0 took, and checks that deal with its witness',
  { timeout: 240_000 },
  async () => {
    const folder = scratchFolder('online-page');
    onTestFinished(() => rmSync(folder, { recursive: true }));
    unpackRelease('0.2.0', ['src', 'examples', 'tsconfig.json', 'package.json'], folder);
    const [port, store] = [await freePort(), newStore()];
    const old = await startExample(port, store, folder);
    const page = await visit(old.url);
    await page.fill('#opening [name=name]', 'North');
    await page.selectOption('[name=game]', 'mau-mau');
    await page.selectOption('[name=bots]', '1');
    await page.click('#opening summary');
    await page.fill('[name=handSize]', '2');
    await tap(button(page, 'Open the table'));
    await page.locator('.own.must-move').waitFor({ state: 'attached' });
    await page.waitForTimeout(2000);
    const [link, cards] = [page.url(), (await hand(page)).sort()];
    await page.goto('about:blank');
    await old.kill();

    await startExample(port, store);
    await page.goto(link);
    await button(page, 'Menu').waitFor();
    await expect.poll(async () => (await hand(page)).sort(), { timeout: 9000 }).toEqual(cards);
    await playToEnd(page);
    expect(await page.textContent('.deal')).toBe('✓ The deal checked out.');
  },
);
