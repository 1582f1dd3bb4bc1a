import { createGame, playGame } from 'cardtable';
import { cleaver } from 'cardtable/cleaver';
import { hearts } from 'cardtable/games';
import { idiot, idiotWithJokers } from 'cardtable/idiot';
import { quickBot } from 'cardtable/kit';
import { french, german, serbian } from 'cardtable/languages';
import { mauMau, mauMauMatch } from 'cardtable/mau-mau';
import { expect, it } from 'vitest';
import { hasForeignWordFor } from '../../words/languages/support.js';
import { dialog, entryOf, store, tap } from '../support/app.js';
import { PAUSE, button, clippedTexts, sized, usePages } from '../support/pages.js';

const { visit } = usePages('app');

/** Runs in the page. Every text that a player could see or hear, in shadow roots too. */
function textsOnPage() {
  const textsIn = (node) => {
    // A language is named in itself, and a date is worded by the browser.
    if (node.matches?.('style, script, option[lang], label[lang], .stored small')) return [];
    if (node.nodeType === Node.TEXT_NODE) return [node.data];
    const labels = ['aria-label', 'title', 'placeholder'].map(
      (name) => node.getAttribute?.(name) ?? '',
    );
    return [...labels, ...[...node.childNodes, node.shadowRoot ?? []].flat().flatMap(textsIn)];
  };
  return [document.title, ...textsIn(document.body)];
}

/** A stored game in which the player has two moves left. */
async function nearItsEnd(rules, players, options) {
  const game = createGame(rules, { players, options, seed: 'friday' });
  await playGame(game, Array(players).fill(quickBot(rules)));
  game.undoTo(game.moves.flatMap(({ seat }, index) => (seat === 0 ? index : [])).at(-2));
  return entryOf(
    rules.id,
    `?game=${rules.id}&players=${players}&bot=easy&seed=friday`,
    game.save(),
  );
}

it.each([
  [
    'fr-CA',
    'Jeux de cartes',
    french,
    [
      [hearts, 4, { target: 1 }],
      [idiotWithJokers, 2, { stalemateAfter: 10 }],
    ],
  ],
  [
    'de-AT',
    'Kartenspiele',
    german,
    [
      [mauMauMatch, 3, { maxRounds: 2, stalemateAfter: 15 }],
      [idiot, 2, { stalemateAfter: 10 }],
    ],
  ],
  [
    'sr-RS',
    'Igre s kartama',
    serbian,
    [
      [cleaver, 2, {}],
      [mauMau, 3, { stalemateAfter: 15 }],
    ],
  ],
])(
  'speaks to a browser in %s with no English, from the picker to the end of a game',
  async (locale, title, language, games) => {
    const page = await visit('app/', { locale, ...sized(320, 568) });
    for (const settings of games) await store(page, await nearItsEnd(...settings));
    await page.evaluate(
      ([ids, languages]) => {
        document.title = 'Card games';
        window.mountApp(document.body, { games: ids.map((id) => window.games[id]), languages });
      },
      [games.map(([{ id }]) => id), [french, german, serbian]],
    );
    await page.getByRole('heading', { name: title }).waitFor();

    const shown = new Set();
    const clipped = new Set();
    async function look() {
      await page.waitForTimeout(PAUSE);
      for (const text of await page.evaluate(textsOnPage)) shown.add(text);
      for (const text of await clippedTexts(page)) clipped.add(text);
    }
    async function lookIn(opener) {
      await tap(opener);
      await dialog(page).waitFor();
      await look();
      await page.keyboard.press('Escape');
    }

    await look();
    for (const index of games.keys()) {
      await lookIn(page.locator('.tile').nth(index).locator('.links button').first());
      await tap(page.locator('button.stored').first());
      await lookIn(button(page, language.texts.Menu));
      for (const tool of ['log', 'help', 'settings']) {
        await tap(page.locator(`[data-means=${tool}]`));
        await look();
        await page.keyboard.press('Escape');
      }
      const result = page.locator('[slot=result]');
      const choices = ['.dock .primary', '.own .offered:not(.selected)', '.offered', '.dock .move'];
      for (let looks = 0; !(await result.isVisible()); looks++) {
        expect(looks).toBeLessThan(150);
        await look();
        for (const choice of choices.map((selector) => page.locator(selector).first())) {
          if ((await result.isVisible()) || (await choice.count()) === 0) continue;
          await choice.press('Enter');
          break;
        }
      }
      await look();
      await tap(button(result, language.texts['All games']));
    }
    await lookIn(button(page, language.texts['Your record']));

    expect(shown.size).toBeGreaterThan(150);
    expect([...shown].filter(hasForeignWordFor(language))).toEqual([]);
    expect([...clipped]).toEqual([]);
  },
  300_000,
);
