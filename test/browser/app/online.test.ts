// The online example as people use it: its own command, and a browser profile for each person.
import { readFileSync, rmSync } from 'node:fs';
import { verifyDeal } from 'cardtable/client';
import { mauMau } from 'cardtable/mau-mau';
import { expect, it, onTestFinished } from 'vitest';
import { freePort, newStore, query } from '../../online/support/servers.js';
import { hasRelease, scratchFolder, unpackRelease } from '../../support/releases.js';
import { choose, dialog, notice, storage, tap } from '../support/app.js';
import { hand, playToEnd, sayReady, seat, startExample } from '../support/friends.js';
import { PAUSE, axeViolations, button, codesOf, sized, usePages } from '../support/pages.js';

const { visit } = usePages();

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
    await opener.getByText('Sit here').waitFor();
    expect([
      await axeViolations(opener),
      query(store, 'SELECT * FROM cardtable_log WHERE n = 0').length,
    ]).toEqual([[], 1]);
    await opener.getByText('This link works only on this computer').waitFor();
    await tap(button(opener, 'Copy the link'));
    await notice(opener).getByText('Link copied').waitFor();
    const link = await opener.evaluate(() => navigator.clipboard.readText());
    expect(link).toMatch(/\/\?table=[0-9a-f]{20}$/);

    const name = '<img src=x onerror=f()>';
    const friend = await visit(link, sized(360, 640));
    await friend.fill('[name=name]', name);
    expect(await axeViolations(friend)).toEqual([]);
    await button(friend, 'Take a seat').dblclick();
    await Promise.all([opener, friend].map(sayReady));
    await expect.poll(() => hand(friend), { timeout: 9000 }).not.toEqual([]);
    await opener.locator('.name', { hasText: name }).waitFor();

    const third = await visit(link);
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
    const code = await dialog(opener).locator('.code').textContent();
    await tap(button(dialog(opener), 'Close'));
    const phone = await visit(link);
    await phone.getByText('I have a seat on another device').click();
    for (const wrong of [code.replace(/./, '0'), '1234']) {
      await phone.fill('[name=code]', wrong);
      await tap(button(phone, 'Use the code'));
      await phone.getByText('That code is not right.').waitFor();
    }
    expect(await storage(phone)).toEqual({});
    await phone.fill('[name=code]', code.toLowerCase());
    await phone.keyboard.press('Enter');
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

    // A second tab stays idle, and must not spoil the record of the next deal.
    const idle = await friend.context().newPage();
    await idle.goto(link);
    await idle.locator('.deal').waitFor();
    await friend.bringToFront();
    await friend.waitForTimeout(PAUSE);
    await button(friend, 'Play again').dblclick();
    await seat(friend, 0).getByText('not ready').waitFor();
    await opener.getByText(`${name} would like to play again.`).waitFor();
    await button(opener, 'Play again').click();
    await expect.poll(() => hand(friend), { timeout: 9000 }).not.toEqual([]);
    await expect.poll(() => opener.locator('.verdict, img').count(), { timeout: 9000 }).toBe(0);
    await expect.poll(() => hand(idle), { timeout: 9000 }).not.toEqual([]);
    await idle.close();
    await friend.reload();
    await Promise.all([opener, friend].map(playToEnd));
    expect(await friend.textContent('.deal')).toBe('✓ The deal checked out.');

    // The opener goes on while the friend reads the scores.
    await tap(button(opener, 'Play again'));
    await tap(button(opener, 'Start now, with bots'));
    await dialog(opener).getByText(`Not ready yet: ${name}.`).waitFor();
    await tap(button(dialog(opener), 'Start now, with bots'));
    await friend.getByText('A bot is playing your seat.').waitFor();
    await tap(button(friend, 'Take your seat back'));
    await expect.poll(() => hand(friend), { timeout: 9000 }).not.toEqual([]);

    await tap(button(opener, 'All games'));
    await tap(opener.locator('.stored', { hasText: `North and ${name}` }));
    await expect.poll(() => hand(opener), { timeout: 9000 }).not.toEqual([]);

    for (const dead of ['0123456789abcdef0123', 'mangled%20', '..']) {
      await third.goto(`${server.url}?table=${dead}`);
      await third.getByText('There is no such table').waitFor();
    }
    expect(await storage(third)).toEqual({});
  },
);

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
