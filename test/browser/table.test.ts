import { existsSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { createGame, loadGame } from 'cardtable';
import { cleaver } from 'cardtable/cleaver';
import { idiot } from 'cardtable/idiot';
import { mauMau } from 'cardtable/mau-mau';
import { chromium } from 'playwright-core';
import { build, preview } from 'vite';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';

const executablePath =
  process.env.CHROMIUM ??
  process.env.PATH.split(delimiter)
    .map((folder) => join(folder, 'chromium'))
    .find(existsSync);

let server, browser, page, pageErrors;

beforeAll(async () => {
  if (!executablePath) throw new Error('Put chromium on the PATH, or name it in CHROMIUM.');
  const config = {
    root: 'examples/browser',
    logLevel: 'error',
    build: { outDir: resolve('.scratch/site'), emptyOutDir: true },
  };
  await build(config);
  server = await preview({ ...config, preview: { host: '127.0.0.1', port: 0 } });
  browser = await chromium.launch({ executablePath, args: ['--disable-quic'] });
});
afterAll(() => Promise.all([browser?.close(), server?.close()]));
afterEach(async () => {
  await page.context().close();
  expect(pageErrors).toEqual([]);
});

const settled = () => page.waitForSelector('#hint:enabled, #status.result');
const status = () => page.textContent('#status');
const ownCards = () =>
  page.$$eval('.own [data-place=hand0] .card', (cards) =>
    cards.map((card) => card.dataset.card).sort(),
  );
const keptSave = () =>
  page.evaluate(() => JSON.parse(localStorage.getItem('cardtable games')).at(-1)[1]);

async function visit(query, options = {}) {
  const context = await browser.newContext({
    reducedMotion: 'reduce',
    permissions: ['clipboard-read', 'clipboard-write'],
    ...options,
  });
  page = await context.newPage();
  pageErrors = [];
  page.on('pageerror', (error) => pageErrors.push(error));
  await page.goto(server.resolvedUrls.local[0] + query);
  await settled();
}

/** Clicks the first thing on offer, `clicks` times or until the game ends. */
async function clickOn(clicks) {
  for (let i = 0; i < clicks && !(await page.$('#status.result')); i++) {
    const target =
      (await page.$('#actions .primary')) ??
      (await page.$('.cell.playable')) ??
      (await page.$('.playable, #actions button'));
    await target.click();
    await settled();
  }
}

describe.each([idiot, cleaver, mauMau])('$id', (rules) => {
  it('deals as Node does, resumes after a reload, and is clicked to its end', async () => {
    await visit(`?game=${rules.id}&seed=friday`);
    const view = createGame(rules, { players: 2, seed: 'friday' }).view(0);
    expect(await ownCards()).toEqual((view.seats?.[0].hand ?? view.hands[0]).sort());

    while (!JSON.parse(await keptSave()).moves.some(({ seat }) => seat === 0)) await clickOn(1);
    const [table, save] = [await page.innerHTML('#table'), await keptSave()];
    await page.reload();
    await settled();
    expect([await page.innerHTML('#table'), await keptSave()]).toEqual([table, save]);

    await clickOn(2000);
    expect(await status()).toContain('Game over');
    expect(loadGame(rules, await keptSave()).result).not.toBeNull();
  });

  it('fits a phone, and is played by keyboard', async () => {
    await visit(`?game=${rules.id}&players=${Math.min(4, rules.players.max)}&seed=phone`, {
      viewport: { width: 360, height: 700 },
    });
    await page.focus('#actions button, .playable');
    for (let i = 0; i < 10; i++) {
      if (await page.$('#actions .primary')) await page.focus('#actions .primary');
      await page.keyboard.press('Enter');
      await settled();
    }
    expect(
      JSON.parse(await keptSave()).moves.filter(({ seat }) => seat === 0).length,
    ).toBeGreaterThanOrEqual(3);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});

it('says why a move is refused, gives a hint, and undoes', async () => {
  await visit('?game=cleaver&seed=friday&bot=strong');
  const [hand] = createGame(cleaver, { seed: 'friday' }).view(0).hands;
  await page.getByRole('button', { name: 'a1, empty' }).click();
  expect(await status()).toContain('completes a line');

  await page.click('#hint');
  await page.click('.cell.hinted');
  await settled();
  expect([page.workers().length, await page.locator('.cell .card').count()]).toEqual([1, 2]);
  await page.click('#undo');
  await settled();
  expect([await page.locator('.cell .card').count(), await ownCards()]).toEqual([0, hand]);
});

it('names cards aloud, and flies them when motion is allowed', async () => {
  await visit('?game=cleaver&seed=friday', { reducedMotion: 'no-preference' });
  expect(
    await page
      .locator('.own')
      .getByRole('img', { name: /^\w+ of (clubs|spades)$/ })
      .count(),
  ).toBe(1);
  await Promise.all([
    page.waitForSelector('.ghost', { state: 'attached' }),
    page.click('.cell.playable'),
  ]);
  await settled();
  expect(await page.locator('.ghost').count()).toBe(0);
});

it('keeps the prompt in sight at a full table', async () => {
  await visit('?game=idiot&players=10&seed=a', { viewport: { width: 1280, height: 800 } });
  for (const part of ['.own .hand', '#actions']) {
    const { y, height } = await page.locator(part).boundingBox();
    expect(y + height, part).toBeLessThanOrEqual(800);
  }
});

it('does not play a hand card for a click on its face-up twin', async () => {
  const query = '?game=idiot&preset=idiot&players=2&bot=quick&seed=twins';
  const position = { seats: [{ hand: ['9S', 'KD'], faceUp: ['9S'] }, { hand: ['3C'] }] };
  const save = createGame(idiot, { players: 2, options: { packs: 2 }, position }).save();
  await visit(query);
  await page.evaluate(
    (shelf) => localStorage.setItem('cardtable games', shelf),
    JSON.stringify([[query, JSON.stringify(save)]]),
  );
  await page.reload();
  await settled();
  await page.click('[data-place=faceUp0] .card');
  expect([await status(), await ownCards()]).toEqual([
    expect.stringContaining('hand first'),
    ['9S', 'KD'],
  ]);
});

it('starts the chosen game, and shares a link that deals it again', async () => {
  await visit('');
  for (const [name, value] of Object.entries({
    game: 'mau-mau-match',
    preset: 'prsi',
    players: '3',
  })) {
    await page.selectOption(`[name=${name}]`, value);
  }
  await page.click('text=New game');
  await settled();
  await page.click('#share');
  const link = new URL(await page.evaluate(() => navigator.clipboard.readText()));
  const hand = await ownCards();
  expect(JSON.parse(await keptSave())).toMatchObject({
    game: 'mau-mau-match',
    players: 3,
    options: { handSize: 4 },
  });
  await page.context().close();
  await visit(link.search);
  expect(await ownCards()).toEqual(hand);
});

it('explains a bad link as text, and deals a new game', async () => {
  await visit(`?game=${encodeURIComponent('<img src=x>')}`);
  expect([await status(), await page.locator('img').count()]).toEqual([
    expect.stringContaining('<img src=x>'),
    0,
  ]);
  expect(await ownCards()).toHaveLength(3);
});
