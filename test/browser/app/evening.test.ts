// An evening of four friends, two of them on phones, on the online example.
import { expect, it } from 'vitest';
import { freePort, newStore, query } from '../../online/support/servers.js';
import { choose, dialog, tap } from '../support/app.js';
import { hand, isOver, playToEnd, sayReady, seat, startExample, step } from '../support/friends.js';
import { PHONE, axeViolations, button, sized, usePages } from '../support/pages.js';

const { visit } = usePages();

const FAIR = '✓ The deal checked out.';

const unfold = (page) =>
  page.locator('details').evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));

async function playUntil(pages, isDone) {
  for (const until = Date.now() + 120_000; !(await isDone());) {
    expect(Date.now(), 'the game is stuck').toBeLessThan(until);
    for (const page of pages) await step(page);
    await pages[0].waitForTimeout(100);
  }
}

it(
  'goes from Spades with chosen partners to Hold’em, through absences and a crash',
  { timeout: 400_000 },
  async () => {
    const [port, store] = [await freePort(), newStore()];
    const server = await startExample(port, store);
    const countOf = (type) =>
      query(store, 'SELECT n FROM cardtable_log WHERE entry LIKE ?', `{"type":"${type}"%`).length;

    const north = await visit(server.url);
    await tap(button(north, 'Spades with friends'));
    await north.fill('[name=name]', 'North');
    await north.selectOption('[name=clock]', '');
    await unfold(north);
    await north.fill('[name=maxDeals]', '1');
    await tap(button(north, 'Open the table'));
    await seat(north, 0).getByText('North').waitFor();
    const link = north.url();

    async function come(name, place, device) {
      const page = await visit(link, device);
      await page.fill('[name=name]', name);
      await seat(page, place).getByRole('button').dblclick();
      await button(page, 'I’m ready').waitFor();
      return page;
    }
    const south = await come('South', 1, PHONE);
    await tap(seat(south, 2).getByRole('button'));
    const east = await come('You', 1, { ...sized(320, 568), hasTouch: true });
    const west = await come('North', 3);
    const everyone = [north, east, south, west];
    await expect
      .poll(() => south.locator('.place b').allTextContents())
      .toEqual(['North', 'You 2', 'South', 'North 2']);
    expect(
      await south.locator('.place', { hasText: 'Team 1' }).locator('b').allTextContents(),
    ).toEqual(['North', 'South']);
    await south.fill('[name=line]', '<i>Good luck</i>');
    await south.keyboard.press('Enter');
    await north.getByRole('log').getByText('<i>Good luck</i>').waitFor();
    expect(await axeViolations(south)).toEqual([]);
    await sayReady(south);
    await Promise.all([north, east, west].map(sayReady));
    for (const page of everyone)
      await expect.poll(() => hand(page), { timeout: 20_000 }).toHaveLength(13);
    const titles = async () =>
      (await Promise.all(everyone.map((page) => page.title()))).filter((title) =>
        title.startsWith('● Your turn.'),
      );
    await expect.poll(titles).toHaveLength(1);

    await tap(button(east, 'Chat'));
    await tap(button(dialog(east), '👏'));
    await south.locator('.reaction', { hasText: '👏' }).locator('i').waitFor();

    // One walks away for half a minute, and so does the opener.
    await playUntil(everyone, () => countOf('move') >= 8);
    await Promise.all([west, north].map((page) => page.goto('about:blank')));
    await playUntil([east, south], async () =>
      /A bot moved for North 2\./.test(await south.textContent('.news')),
    );
    await west.goto(link);
    await expect.poll(() => hand(west), { timeout: 20_000 }).not.toEqual([]);
    await choose(south, 'Seats and wins');
    await seat(south, 2).getByText('host').waitFor();
    await tap(button(dialog(south), 'Close'));

    const staying = [east, south, west];
    await playUntil(staying, () => countOf('move') >= 20 && countOf('move') % 4 === 2);
    await server.kill();
    await east.getByRole('alert').getByText('Reconnecting').waitFor();
    await startExample(port, store);
    await Promise.all(staying.map(playToEnd));
    for (const page of staying) expect(await page.textContent('.deal')).toBe(FAIR);

    await north.goto(link);
    expect(await north.textContent('.deal')).toBe(FAIR);
    await choose(north, 'Leave the table');
    await tap(button(dialog(north), 'Leave the table'));
    await north.locator('.picker').waitFor();
    expect(await south.textContent('.sheet')).toMatch(/North(?! 2)/);

    await choose(south, 'Change the game');
    await south.selectOption('[name=game]', 'holdem');
    await south.check('[name=players][value="3"]');
    await unfold(south);
    await south.fill('[name=maxHands]', '1');
    await tap(button(dialog(south), 'Play this'));
    await east.getByText('✓ The last deal checked out.').waitFor();
    await Promise.all(staying.map(sayReady));
    await playUntil(staying, async () => (await Promise.all(staying.map(isOver))).every(Boolean));
    for (const page of staying)
      expect([page.url(), await page.textContent('.deal')]).toEqual([link, FAIR]);
    await tap(button(west, 'Play again'));
    await west.getByText('✓ All 2 deals checked out.').waitFor();
  },
);
