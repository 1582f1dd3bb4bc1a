// What the tests of the app share.
import { createGame, playGame } from 'cardtable';
import { quickBot } from 'cardtable/kit';
import { expect } from 'vitest';
import { PAUSE, button, codesOf } from './pages.js';

export const CLEAVER = '?game=cleaver&preset=cleaver&players=2&bot=normal&seed=friday';
export const KLONDIKE = '?game=klondike&players=1&bot=normal&seed=friday';

export const notice = (page) => page.locator('.notices');
export const dialog = (page) => page.getByRole('dialog');
export const queryOf = (page) => Object.fromEntries(new URL(page.url()).searchParams);
export const goTo = (page, query) => page.goto(page.url().split('?')[0] + query);
export const unfinished = (page) => page.locator('.picker .stored-games li');

/** A person looks before they tap. */
export async function tap(locator) {
  await locator.waitFor();
  await locator.page().waitForTimeout(PAUSE);
  await locator.click();
}

export async function choose(page, item) {
  await tap(button(page, 'Menu'));
  await tap(button(dialog(page), item));
}

/** Every face on the table. */
export async function faces(page, where = '.zone') {
  await page.locator('.zone').first().waitFor();
  return (await codesOf(page, `${where} .card`)).filter((code) => code !== '??').sort();
}

export const storage = (page) => page.evaluate(() => ({ ...localStorage }));

export const storedGames = async (page) =>
  Object.entries(await storage(page))
    .filter(([key]) => key.startsWith('cardtable:game:'))
    .map(([, text]) => JSON.parse(text))
    .sort((a, b) => a.at - b.at);

export const store = (page, items) =>
  page.evaluate((items) => Object.assign(localStorage, items) && null, items);

/** An item of the storage, for a game that is not over. */
export const entryOf = (id, query, save) => ({
  [`cardtable:game:${id}`]: JSON.stringify({ query, save: JSON.stringify(save), at: 1 }),
});

export async function playedGame(rules, settings, maxMoves) {
  const game = createGame(rules, settings);
  await playGame(game, Array(game.players).fill(quickBot(rules)), { maxMoves });
  return game;
}

/** Turns a card of Klondike's stock, and waits until it shows. */
export async function turnCard(page) {
  const before = await faces(page, '[data-place=waste]');
  await tap(button(page, 'Turn'));
  await expect.poll(() => faces(page, '[data-place=waste]')).not.toEqual(before);
  return faces(page, '[data-place=waste]');
}
