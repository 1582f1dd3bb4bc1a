// The player's own settings, and the parts that an author adds.
import { describe, expect, it } from 'vitest';
import { PAUSE, PHONE, axeViolations, button, codesOf, usePages } from './support/pages.js';

const { sitDown, visit } = usePages('blank');

const choose = (page, group, name) =>
  page.getByRole('group', { name: group, exact: true }).getByLabel(name, { exact: true }).check();
const colourOf = (locator, name = 'color') =>
  locator.evaluate((part, name) => getComputedStyle(part)[name], name);
const FRENCH = {
  locale: 'fr',
  texts: { Settings: 'Réglages' },
  games: { hearts: { Hearts: 'Cœurs' } },
};

describe("the player's settings", () => {
  it('change the pack and the felt at once, and are kept', async () => {
    const page = await sitDown('hearts', { bots: false }, PHONE);
    const looks = async () => {
      const inks = await page
        .locator('.own .face > svg')
        .evaluateAll((all) => all.map((face) => getComputedStyle(face).color));
      return [new Set(inks).size, await colourOf(page.locator('.felt'), 'backgroundColor')];
    };
    const [inks, green] = await looks();
    await button(page, 'Settings').click();
    await choose(page, 'Cards', 'Four colours');
    await choose(page, 'Felt', 'Blue');
    expect(await axeViolations(page)).toEqual([]);
    const chosen = await looks();
    expect([inks, chosen[0], chosen[1] === green]).toEqual([2, 4, false]);
    await page.reload();
    await page.evaluate(() => window.sitDown('hearts', { bots: false }));
    expect(await looks()).toEqual(chosen);
  });

  it('offer German suits only with a short pack of Mau Mau', async () => {
    const page = await visit('blank/');
    const offers = [];
    for (const [id, options] of [
      ['mau-mau', { packSize: 32 }],
      ['mau-mau', { packSize: 52 }],
      ['hearts'],
    ]) {
      await page.evaluate(([id, options]) => window.sitDown(id, { options }), [id, options]);
      await button(page, 'Settings').click();
      offers.push(await page.getByLabel('German suits').count());
    }
    expect(offers).toEqual([1, 0, 0]);
  });

  it('change the language in the middle of a game, and keep the menu open', async () => {
    const page = await sitDown('hearts', { after: 10, table: { languages: [FRENCH] } });
    const hand = await codesOf(page, '.own .card');
    await button(page, 'Settings').click();
    await page.getByLabel('Français').check();
    expect([
      await page.textContent('.title'),
      await page.getAttribute('.pages', 'aria-label'),
      await page.getAttribute('.table', 'lang'),
      await codesOf(page, '.own .card'),
    ]).toEqual(['Cœurs', 'Réglages', 'fr', hand]);
    await page.getByLabel('English').check();
    expect(await page.textContent('.title')).toBe('Hearts');
  });

  it.each([
    [
      'forbidden',
      () => Object.defineProperty(window, 'localStorage', { get: () => JSON.parse('{') }),
    ],
    ['full', () => void (Storage.prototype.setItem = () => JSON.parse('{'))],
  ])('last for the page, and say so, if storage is %s', async (_, breakStorage) => {
    const page = await visit('blank/');
    await page.evaluate(`(${breakStorage})(), 0`);
    await page.evaluate(() => window.sitDown('hearts'));
    await button(page, 'Settings').click();
    await choose(page, 'Felt', 'Red');
    expect([
      await page.getAttribute('.table', 'data-felt'),
      await page.getByRole('alert').textContent(),
    ]).toEqual(['red', expect.stringContaining('does not keep settings')]);
  });

  it.each(['{', 'null', '{"speed":"constructor","felt":7}'])(
    'are the usual ones if %s is stored',
    async (stored) => {
      const page = await visit('blank/');
      await page.evaluate(
        (stored) => (
          localStorage.setItem('cardtable:preferences', stored),
          window.sitDown('hearts')
        ),
        stored,
      );
      await button(page, 'Settings').click();
      expect(
        await page.locator('input:checked').evaluateAll((all) => all.map(({ value }) => value)),
      ).toEqual(['normal', 'classic', 'blue', 'green']);
    },
  );
});

it.each([
  [undefined, undefined, false],
  [true, undefined, true],
  [true, 'Off', false],
])('with sound set to %s and switched %s, is heard: %s', async (sound, switched, isHeard) => {
  const page = await sitDown('klondike', { table: { sound } });
  await button(page, 'Settings').click();
  if (switched) await choose(page, 'Sound', switched);
  await page.evaluate(() => {
    const { connect } = AudioNode.prototype;
    window.heard = false;
    AudioNode.prototype.connect = function (...args) {
      window.heard = true;
      return connect.apply(this, args);
    };
  });
  await button(page, 'Turn').click();
  await page.waitForTimeout(PAUSE);
  expect(await page.evaluate(() => window.heard)).toBe(isHeard);
});

describe("an author's own parts", () => {
  it('go in the slots, before or after mounting, and come back when the table goes', async () => {
    const page = await visit('blank/');
    await page.evaluate(async () => {
      document.body.innerHTML = ['header', 'plate-1', 'middle', 'result']
        .map((slot) => `<b slot="${slot}">${slot}</b>`)
        .join('');
      await window.sitDown('klondike');
      await window.sitDown('go-fish', { bots: false });
      document.body.insertAdjacentHTML(
        'beforeend',
        '<button slot="dock" onclick="this.textContent += 1">dock</button>',
      );
    });
    const shown = () =>
      page
        .locator('[slot]:visible')
        .evaluateAll((all) => all.map(({ assignedSlot }) => assignedSlot?.name));
    expect(await shown()).toEqual(['header', 'plate-1', 'middle', 'dock']);
    await page.dblclick('[slot=dock]');
    await page.evaluate(async () => {
      const { core, game, findOffering } = window;
      window.mounted.remove();
      await core.playGame(game, Array(2).fill(findOffering('go-fish').quickBot));
      window.mounted = window.ui.mountTable(
        document.body,
        window.client,
        findOffering('go-fish').rules,
      );
    });
    expect(await shown()).toContain('result');
    await page.evaluate(() => window.mounted.remove());
    expect(await page.locator('body > [slot]').allTextContents()).toEqual([
      'header',
      'plate-1',
      'middle',
      'result',
      'dock11',
    ]);
  });

  it('are styled through part names', async () => {
    const page = await sitDown('klondike');
    const parts = { card: '.card', 'zone-waste': '[data-place=waste]', button: '.dock .button' };
    await page.addStyleTag({
      content: Object.keys(parts)
        .map((part) => `.cardtable::part(${part}) { color: rgb(1, 2, 3) }`)
        .join(''),
    });
    for (const selector of Object.values(parts))
      expect(await colourOf(page.locator(selector).first())).toBe('rgb(1, 2, 3)');
  });

  it('hear of each snapshot when it is on screen, and not before', async () => {
    const page = await sitDown('hearts', { after: 4, bots: false });
    const [atOnce, all] = await page.evaluate(async () => {
      const { ui, game, client, mounted, findOffering } = window;
      mounted.remove();
      const shown = [];
      const first = game.moveCount;
      const onShow = ({ moveCount }) => shown.push(moveCount - first);
      ui.mountTable(document.body, client, findOffering('hearts').look, { pace: 100, onShow });
      for (let moves = 0; moves < 3; moves++) game.play(game.turn, game.legalMoves(game.turn)[0]);
      const atOnce = [...shown];
      while (shown.length < 4) await new Promise(requestAnimationFrame);
      return [atOnce, shown];
    });
    expect([atOnce, all]).toEqual([
      [0, 1],
      [0, 1, 2, 3],
    ]);
  });
});

it.each([
  ['idiot', '[data-place=faceUp-0], [data-place=faceDown-0]'],
  ['mau-mau-match', '[data-place=pile]'],
  ['cleaver', '[data-place=c3]'],
])('draws the own look of %s, given only its rules', async (id, selector) => {
  const page = await visit('blank/');
  await page.evaluate((id) => {
    const { rules } = window.findOffering(id);
    const client = window.core.createHost(window.core.createGame(rules, { players: 2 })).connect(0);
    window.ui.mountTable(document.body, client, rules);
  }, id);
  await page.locator(selector).first().waitFor({ state: 'attached' });
});

it("keeps the plain table for a user's module that has the id of one of ours", async () => {
  const page = await visit('blank/');
  await page.evaluate(() => {
    const rules = { ...window.plainGoFish, id: 'idiot' };
    const client = window.core.createHost(window.core.createGame(rules, { players: 2 })).connect(0);
    window.ui.mountTable(document.body, client, rules);
  });
  await page.locator('dl').waitFor();
});
