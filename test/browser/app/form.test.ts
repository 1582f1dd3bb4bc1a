import { createGame } from 'cardtable';
import { cleaver } from 'cardtable/cleaver';
import { hearts } from 'cardtable/games';
import { expect, it } from 'vitest';
import { games } from '../../../examples/common/games.js';
import {
  choose,
  dialog,
  faces,
  goTo,
  notice,
  queryOf,
  storedGames,
  tap,
  turnCard,
  unfinished,
  KLONDIKE,
} from '../support/app.js';
import { axeViolations, button, sized, usePages } from '../support/pages.js';

const { visit } = usePages('example');

const field = (page, name) => page.locator(`[name="${name}"]`);
const radio = (page, name) => page.getByRole('radio', { name, exact: true });
const unfold = (page, name = 'More options') => page.locator('summary', { hasText: name }).click();

async function openForm(title, options) {
  const page = await visit('example/', options);
  await tap(button(page, `Options of ${title}`));
  return page;
}

async function typeSeed(page, seed) {
  await unfold(page);
  await field(page, 'seed').pressSequentially(seed, { delay: 40 });
  await tap(button(page, 'Deal'));
}

it("has a field for every option of every game, in a player's words, that fits a small phone", async () => {
  const page = await visit('example/', sized(320, 568));
  for (const { id, options } of games) {
    await page.locator(`[data-game=${id}] + .links button`).first().click();
    await dialog(page).waitFor();
    await page
      .locator('details')
      .evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));
    const names = await page
      .locator('dialog [name]')
      .evaluateAll((fields) => fields.map(({ name }) => name.split('.')[0]));
    expect(names, id).toEqual(expect.arrayContaining(Object.keys(options?.defaults ?? {})));
    expect(await dialog(page).innerText(), id).not.toMatch(
      /idiot-2008|prsi|counted from 0|lowest-card|null|undefined|\b[a-z]+[A-Z]/,
    );
    const body = page.locator('dialog .body');
    expect(await body.evaluate((box) => box.scrollWidth - box.clientWidth), id).toBe(0);
    if (['mau-mau-match', 'idiot', 'auction'].includes(id))
      expect(await axeViolations(page)).toEqual([]);
    await page.keyboard.press('Escape');
  }
});

it('has the popular rules before the menus of ranks, and the rare ones folded away', async () => {
  const page = await openForm('Idiot');
  await field(page, 'completeFour').waitFor();
  const shown = await page
    .locator('dialog [name]:visible')
    .evaluateAll((fields) => fields.map(({ name }) => name));
  expect(shown).toEqual(expect.arrayContaining(['preset', 'players', 'bot', 'completeFour']));
  expect(shown.filter((name) => /effects|stalemateAfter|firstPlayer|seed/.test(name))).toEqual([]);
  await unfold(page);
  await unfold(page, 'Special cards');
  await field(page, 'effects.8').selectOption({ label: 'Skips a player' });
  await field(page, 'firstPlayer').selectOption('1');
  await radio(page, 'Strong').check();
  await tap(button(page, 'Deal'));
  expect(queryOf(page)).toMatchObject({
    bot: 'strong',
    firstPlayer: '1',
    effects: '{"2":"reset","5":"lower","8":"skip","10":"burn"}',
  });
});

it('keeps a ticked rule when the preset changes, and for the next game', async () => {
  const page = await openForm('Idiot');
  await tap(field(page, 'completeFour'));
  await tap(radio(page, 'Shithead'));
  expect(await field(page, 'completeFour').isChecked()).toBe(true);
  await tap(button(page, 'Deal'));
  const { seed, ...setup } = queryOf(page);
  expect(setup).toMatchObject({ preset: 'shithead', completeFour: 'true' });

  await goTo(page, '');
  await tap(page.locator('[data-game=idiot]'));
  expect(queryOf(page)).toEqual({ ...setup, seed: expect.not.stringMatching(`^${seed}$`) });
});

it('shows the second pack that jumping in brings, and takes it back', async () => {
  const page = await openForm('Mau Mau');
  await tap(field(page, 'jumpIn'));
  await dialog(page).getByRole('status').getByText('Packs: two').waitFor();
  expect(await field(page, 'packs').inputValue()).toBe('2');
  await tap(field(page, 'jumpIn'));
  expect(await field(page, 'packs').inputValue()).toBe('1');

  await tap(field(page, 'jumpIn'));
  await unfold(page);
  await field(page, 'packs').selectOption('1');
  await tap(button(page, 'Deal'));
  const problem = await page.locator('.field:has([name=jumpIn]) .problem').textContent();
  expect([problem, queryOf(page)]).toEqual([expect.stringContaining('needs “Packs” to be 2'), {}]);
});

it.each([
  ['Mau Mau match', 'limit', '', 'Enter a number from 0 to 10,000.'],
  ['Hearts', 'target', '', 'Enter a number from 1 to 500.'],
  ['Hearts', 'target', '501', 'Enter a number from 1 to 500.'],
  ['Hearts', 'target', '2.5', 'whole number'],
])(
  'does not deal %s with %s of "%s", and says why at the field',
  async (title, name, text, why) => {
    const page = await openForm(title);
    await field(page, name).fill(text);
    await tap(button(page, 'Deal'));
    expect(await page.locator(`.field:has([name=${name}]:focus) .problem`).textContent()).toContain(
      why,
    );
    expect([queryOf(page), await field(page, name).inputValue()]).toEqual([{}, text]);
    await field(page, name).fill('');
    await field(page, name).pressSequentially('105', { delay: 60 });
    await page.keyboard.press('Enter');
    await expect.poll(() => queryOf(page)[name]).toBe('105');
  },
);

it('deals "friday " as friday, while a link with the space keeps its own deal', async () => {
  const handOf = (seed) => createGame(hearts, { seed }).position().zones.hand[0].toSorted();
  const page = await openForm('Hearts');
  await typeSeed(page, 'friday ');
  await expect.poll(() => faces(page)).toEqual(handOf('friday'));
  await goTo(page, '?game=hearts&players=4&bot=strong&seed=friday+');
  await expect.poll(() => faces(page)).toEqual(handOf('friday '));
});

it('deals the seed of an unfinished game anew, and keeps that game', async () => {
  const page = await visit(`example/${KLONDIKE}`);
  await turnCard(page);
  const before = await storedGames(page);
  await choose(page, 'Options');
  await typeSeed(page, 'friday');
  expect([new URL(page.url()).search, await faces(page, '[data-place=waste]')]).toEqual([
    KLONDIKE,
    [],
  ]);
  await page.reload();
  expect(await faces(page, '[data-place=waste]')).toEqual([]);
  await turnCard(page);
  await tap(button(page, 'All games'));
  await expect.poll(() => unfinished(page).count()).toBe(2);
  expect(await storedGames(page)).toContainEqual(before[0]);
});

it('has rules that follow the house rules, and a link that deals the same game elsewhere', async () => {
  const page = await openForm('Cleaver', { permissions: ['clipboard-read', 'clipboard-write'] });
  await field(page, 'handSize').selectOption('2');
  expect(await page.textContent('.rules')).not.toMatch(/seer/i);
  await tap(field(page, 'seer'));
  expect(await page.textContent('.rules')).toMatch(/seer/i);
  await typeSeed(page, 'my seed');
  await choose(page, 'Copy a link to this deal');
  await notice(page).getByText('Link copied').waitFor();
  await page.locator('.notice').waitFor({ state: 'detached', timeout: 8000 });

  const other = await visit(await page.evaluate(() => navigator.clipboard.readText()));
  const game = createGame(cleaver, { seed: 'my seed', options: { handSize: 2, seer: true } });
  await expect
    .poll(() => faces(other, '[data-place=hand-0]'))
    .toEqual(game.view(0).hands[0].toSorted());
});

it('shows the link where the browser has no clipboard', async () => {
  const page = await visit(`example/${KLONDIKE}`);
  await page.evaluate(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
  await choose(page, 'Copy a link to this deal');
  expect(await dialog(page).getByRole('textbox').inputValue()).toBe(page.url());
});
