import { createGame, loadGame, playGame } from 'cardtable';
import { cleaver, cleaverBot } from 'cardtable/cleaver';
import { idiot } from 'cardtable/idiot';
import { mauMau } from 'cardtable/mau-mau';
import { describe, expect, it } from 'vitest';
import { offerings } from '../../examples/common/catalogue.js';
import { PAUSE, axeViolations, button, codesOf, sized, usePages } from './support/pages.js';

const { visit } = usePages('example');

const KEY = 'cardtable games';
const LINK = '?game=cleaver&preset=cleaver&players=2&bot=quick&seed=friday';

const ownCards = async (page) => (await codesOf(page, '[data-place=hand-0] .card')).sort();
const stored = (page) => page.evaluate((key) => JSON.parse(localStorage.getItem(key)) ?? [], KEY);
const storedMoves = async (page) => JSON.parse((await stored(page)).at(-1)?.[1] ?? '{}').moves;
const notice = (page) => page.textContent('#notice');
const cellCards = (page) => codesOf(page, '.cell .card');

/** Opens the page with these games in its storage, in the form that 0.1.0 wrote. */
async function visitWith(entries, query = '') {
  const page = await visit('example/');
  await page.evaluate(
    ([key, text]) => localStorage.setItem(key, text),
    [KEY, JSON.stringify(entries)],
  );
  await page.goto(page.url().split('?')[0] + query);
  return page;
}

async function cleaverAfter(maxMoves) {
  const game = createGame(cleaver, { seed: 'friday' });
  await playGame(game, [cleaverBot, cleaverBot], { maxMoves });
  return JSON.stringify(game.save());
}

async function playOneTurn(page) {
  const before = (await storedMoves(page))?.length ?? 0;
  await page.locator('.offered').first().click();
  await expect.poll(() => storedMoves(page), { timeout: 9000 }).toHaveLength(before + 2);
}

describe('links and stored games', () => {
  it.each([
    [idiot, '?seed=s45', 's45'],
    [mauMau, '?game=mau-mau&players=2&seed=q1', 'q1'],
    [cleaver, LINK, 'friday'],
  ])('deals link %# of 0.1.0 as Node does', async (rules, query, seed) => {
    const view = createGame(rules, { players: 2, seed }).view(0);
    const page = await visit(`example/${query}`);
    expect(await ownCards(page)).toEqual([...(view.seats?.[0].hand ?? view.hands[0])].sort());
  });

  it('resumes a game that 0.1.0 stored, and says so', async () => {
    const save = await cleaverAfter(4);
    const page = await visitWith([[LINK, save]]);
    const { board } = loadGame(cleaver, save).view(0);
    expect([(await cellCards(page)).sort(), await notice(page)]).toEqual([
      Object.values(board).flat().sort(),
      'Resumed where you left off.',
    ]);
  });

  it('keeps a game in progress through a dozen deals that were only looked at', async () => {
    const save = await cleaverAfter(4);
    const page = await visitWith([[LINK, save]]);
    for (let seed = 0; seed < 12; seed++)
      await page.goto(`${page.url().split('?')[0]}?seed=${seed}`);
    expect(await stored(page)).toContainEqual([LINK, save]);
  });

  it("deals a damaged game's own seed again", async () => {
    const page = await visitWith([[LINK, '{"format":']], LINK);
    expect([new URL(page.url()).search, await ownCards(page), await notice(page)]).toEqual([
      LINK,
      createGame(cleaver, { seed: 'friday' }).view(0).hands[0],
      expect.stringContaining('damaged'),
    ]);
  });

  it('deals a finished seed again', async () => {
    const page = await visitWith([[LINK, await cleaverAfter(Infinity)]]);
    await page.locator('.verdict').waitFor();
    await button(page, 'Deal again').click();
    expect([await cellCards(page), new URL(page.url()).search]).toEqual([[], LINK]);
  });

  it("does not let an older tab overwrite a newer one's progress", async () => {
    const older = await visit(`example/${LINK}`);
    const newer = await older.context().newPage();
    await newer.goto(older.url());
    await playOneTurn(newer);
    const moves = await storedMoves(newer);
    await older.locator('.offered').last().click();
    await older.getByText('another tab').waitFor();
    expect((await storedMoves(older)).slice(0, 2)).toEqual(moves);
  });

  it.each([
    [`game=${encodeURIComponent('<img src=x>')}`, 'There is no game "<img src=x>"'],
    ['players=many', 'Idiot is for 2 to 10, not for "many".'],
    ['preset=nope', 'Idiot has no rules called "nope".'],
    ['packs=3', 'These house rules do not work'],
    ['colour=red', 'no setting called "colour"'],
  ])('explains ?%s in words, and still deals', async (query, words) => {
    const page = await visit(`example/?${query}`);
    expect(await notice(page)).toContain(words);
    expect(await notice(page)).not.toMatch(/NaN|options\./);
    expect([await page.locator('img').count(), (await ownCards(page)).length]).toEqual([0, 3]);
  });
});

describe('the form', () => {
  it('has a field with a meaning for every option of every game, which fits a phone', async () => {
    const page = await visit('example/', sized(375, 553));
    await button(page, 'New game').click();
    await page.click('summary');
    for (const { rules, look } of offerings) {
      await page.selectOption('[name=game]', rules.id);
      const names = await page
        .locator('#options [name]')
        .evaluateAll((fields) => fields.map(({ name }) => name.split('.')[0]));
      const options = Object.keys(rules.options?.defaults ?? {});
      expect([...new Set(names)].sort(), rules.id).toEqual(options.sort());
      if (!('definition' in rules))
        expect(Object.keys(look.words.options)).toEqual(expect.arrayContaining(options));
      const cutOff = await page.locator('select:visible').evaluateAll((menus) => {
        const pen = document.createElement('canvas').getContext('2d');
        return menus.flatMap((menu) => {
          pen.font = getComputedStyle(menu).font;
          const { right, width } = menu.getBoundingClientRect();
          const texts = [...menu.options].map(({ text }) => text);
          return texts.filter(
            (text) => right > innerWidth || pen.measureText(text).width > width - 20,
          );
        });
      });
      expect(cutOff, rules.id).toEqual([]);
    }
    await page.selectOption('[name=game]', 'mau-mau');
    expect(await axeViolations(page)).toEqual([]);
    await button(page, 'Cancel').click();
    expect(await axeViolations(page)).toEqual([]);
  });

  it('deals house rules and a seed, with help that follows them and a link that keeps them', async () => {
    const page = await visit('example/', { permissions: ['clipboard-read', 'clipboard-write'] });
    await button(page, 'New game').click();
    await page.selectOption('[name=game]', 'cleaver');
    await page.fill('[name=seed]', 'my seed');
    await page.click('summary');
    await page.selectOption('[name=handSize]', '2');
    await page.check('[name=seer]');
    await button(page, 'Deal').click();
    await page.waitForTimeout(PAUSE);
    await button(page, 'How to play').click();
    expect(await page.textContent('.pages')).toMatch(/seer/i);
    await button(page, 'Copy link').click();

    const other = await visit(await page.evaluate(() => navigator.clipboard.readText()));
    const game = createGame(cleaver, { seed: 'my seed', options: { handSize: 2, seer: true } });
    expect(await ownCards(other)).toEqual([...game.view(0).hands[0]].sort());
  });
});
