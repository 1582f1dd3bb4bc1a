import { textsOf } from 'cardtable/testing';
import { describe, expect, it } from 'vitest';
import { games } from '../../../examples/common/games.js';
import { choose, dialog, faces, notice, queryOf, tap } from '../support/app.js';
import { axeViolations, button, codesOf, sized, usePages } from '../support/pages.js';

const { visit } = usePages('example', 'app');

async function mount(script, options, argument) {
  const page = await visit('app/', options);
  await page.evaluate(script, argument);
  await page.locator('.tile').first().waitFor();
  return page;
}

describe('the picker', () => {
  it.each([
    [320, 568],
    [568, 320],
    [2560, 1440],
  ])('shows every game at %i by %i, with nothing cut off and no violation', async (...size) => {
    const page = await visit('example/', sized(...size));
    await button(page, 'Options of Mau Mau match').waitFor();
    const cutOff = await page
      .locator('.screen, .tile, .tile b, .tile button, h1')
      .evaluateAll((parts) => parts.filter((part) => part.scrollWidth > part.clientWidth).length);
    const overflow = await page.evaluate(() => document.documentElement.scrollHeight - innerHeight);
    expect([await page.locator('.tile').count(), cutOff, overflow]).toEqual([games.length, 0, 0]);
    expect(await axeViolations(page)).toEqual([]);
  });

  it('gives each game a picture of its own, with a face in it', async () => {
    const page = await visit('example/');
    await page.locator('.tile').first().waitFor();
    const pictures = [];
    for (const { id } of games) pictures.push(await codesOf(page, `[data-game=${id}] [data-card]`));
    expect(new Set(pictures.map(String)).size).toBe(games.length);
    expect(pictures.filter((codes) => codes.every((code) => code === '??'))).toEqual([]);
    // Klondike's seven columns, and its stock.
    expect(pictures[games.findIndex(({ id }) => id === 'klondike')]).toHaveLength(29);
  });

  it('deals every game with one tap, and comes back with the back button', async () => {
    const page = await visit('example/');
    for (const { id } of games) {
      await page.click(`[data-game=${id}]`);
      await page.locator('.zone, .plate').first().waitFor({ state: 'attached' });
      expect([queryOf(page).game, await notice(page).textContent()]).toEqual([id, '']);
      await page.goBack();
    }
  });

  it('is played by keyboard, and the focus goes where the player is', async () => {
    const page = await visit('example/');
    const focused = () =>
      page.evaluate(() => {
        const element = document.querySelector('.cardtable-app').shadowRoot.activeElement;
        return element?.dataset.game ?? element?.ariaLabel ?? element?.textContent;
      });
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key, { delay: 150 });
    };
    await page.locator('.tile').first().waitFor();
    // The language, the record, and then the first game and its options.
    await press('Tab', 'Tab', 'Tab', 'Tab', 'Tab', 'Enter');
    await dialog(page).getByText('Q♠').first().waitFor();
    expect(await axeViolations(page)).toEqual([]);
    await press('Escape');
    expect(await focused()).toBe('Rules of Hearts');

    await press('Tab', 'Enter');
    expect([await focused(), await page.title()]).toEqual(['Spades', 'Spades – Card games']);
    for (let n = 0; n < 30 && (await focused()) !== 'Menu'; n++) await press('Tab');
    await press('Enter');
    await button(page, 'New deal').waitFor();
    expect(await axeViolations(page)).toEqual([]);
    await press('Escape');
    expect([await focused(), await axeViolations(page)]).toEqual(['Menu', []]);
    await press('Shift+Tab', 'Enter');
    await expect.poll(focused).toBe('spades');
  });

  it('does not leave the site at a double click on its back button', async () => {
    const page = await visit('example/');
    await tap(page.locator('[data-game=hearts]'));
    await button(page, 'All games').dblclick();
    await page.waitForTimeout(500);
    expect(await page.locator('.tile').count()).toBe(games.length);
  });
});

describe('mountApp', () => {
  it('plays a module that has no look, and uses the look and the bot of an entry', async () => {
    const page = await mount(() => {
      const bot = ({ legalMoves }) => ((window.wasAsked = true), legalMoves[0]);
      const { hearts, plain } = window.games;
      const words = { ...window.lookOf(hearts).words, title: 'Black Lady' };
      const look = { ...window.lookOf(hearts), words };
      window.mountApp(document.body, { games: [plain, { rules: hearts, look, bot }] });
    });
    expect(await codesOf(page, '[data-game=plain] [data-card]')).toHaveLength(5);
    await tap(page.locator('[data-game=plain]'));
    await page.locator('.dock .move').first().waitFor();
    await page.goBack();
    await tap(page.getByRole('button', { name: 'Play Black Lady' }));
    await page.waitForFunction(() => window.wasAsked);
  });

  it('keeps a game with a fault from costing the others', async () => {
    const page = await mount(() => {
      const { hearts, plain } = window.games;
      const broken = { ...plain, setup: () => null.cards };
      window.mountApp(document.body, { games: [broken, hearts] });
    });
    await tap(page.locator('[data-game=plain]'));
    await notice(page).getByText('has a fault').waitFor();
    await tap(page.locator('[data-game=hearts]'));
    await expect.poll(() => faces(page)).toHaveLength(13);
  });

  it('speaks the language of the browser, until the player chooses another', async () => {
    const texts = Object.fromEntries(textsOf().map((text) => [text, `«${text}»`]));
    const languages = [{ locale: 'fr', texts, games: { hearts: { Hearts: 'Dame de pique' } } }];
    const page = await mount(
      (languages) =>
        void window.mountApp(document.body, { games: [window.games.hearts], languages }),
      { locale: 'fr-CA' },
      languages,
    );
    await tap(page.getByRole('button', { name: '«Play Dame de pique»' }));
    await button(page, '«Hint»').waitFor();
    await tap(button(page, '«Menu»'));
    const items = await page.locator('.menu button').allTextContents();
    expect([items.length > 3, items.filter((text) => !text.startsWith('«'))]).toEqual([true, []]);
    await page.goBack();
    await page.getByLabel('«Language»').selectOption({ label: 'English' });
    await page.getByRole('button', { name: 'Play Hearts' }).waitFor();
  });

  it('refuses a wrong setting by name, and leaves the page as it was', async () => {
    const page = await visit('app/');
    const refusals = await page.evaluate(() => {
      const { hearts } = window.games;
      const games = [hearts];
      return [
        [null, { games }],
        [document.body, {}],
        [document.body, { games: [hearts, { rules: hearts }] }],
        [document.body, { games: [{ rules: hearts, bots() {} }] }],
        [document.body, { games: [{ rules: hearts, look: {} }] }],
        [document.body, { games, server: 'cards.example.com' }],
        [document.body, { games, languages: [{ locale: '?' }] }],
        [document.body, { games, titel: 'Cards' }],
      ].map((given) => {
        try {
          window.mountApp(...given);
        } catch ({ code, message }) {
          return `${code} ${message.split(' ')[0]}`;
        }
      });
    });
    const names = 'element games games[1] games[0].bots games[0].look server language.locale titel';
    expect(refusals).toEqual(names.split(' ').map((name) => `invalid-options ${name}`));
    expect(await page.locator('.cardtable-app').count()).toBe(0);
  });

  it('keeps to an element, and leaves nothing behind', async () => {
    const page = await mount(() => {
      const element = document.body.appendChild(document.createElement('div'));
      element.style.height = '500px';
      window.app = window.mountApp(element, { games: [window.games.klondike] });
    });
    await tap(page.locator('.play'));
    await choose(page, 'New deal');
    expect((await page.locator('.cardtable').boundingBox()).height).toBe(500);
    await page.evaluate(() => window.app.remove.call(null));
    await page.goBack();
    expect([await page.locator('.cardtable-app').count(), await page.title()]).toEqual([
      0,
      'Blank',
    ]);
  });

  it('loads the form, the record and the online client only when they are asked for', async () => {
    const page = await mount(() => {
      window.mountApp(document.body, { games: [window.games.hearts], server: location.origin });
    });
    const hasLoaded = (trace) =>
      page.evaluate(async (trace) => {
        const scripts = performance.getEntries().filter(({ name }) => name.endsWith('.js'));
        const unread = scripts.filter(({ initiatorType }) => initiatorType !== 'fetch');
        const texts = await Promise.all(unread.map(async ({ name }) => (await fetch(name)).text()));
        return texts.some((text) => text.includes(trace));
      }, trace);
    for (const [name, trace] of [
      ['Your record', 'function RecordDialog'],
      ['Options of Hearts', 'function SetupFields'],
      ['Hearts with friends', 'function openTable'],
    ]) {
      const before = await hasLoaded(trace);
      await tap(button(page, name));
      await tap(button(page, 'Close'));
      expect([before, await hasLoaded(trace)], name).toEqual([false, true]);
    }
  });
});
