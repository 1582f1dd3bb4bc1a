import { describe, expect, it } from 'vitest';
import { offerings } from '../support/offerings.js';
import { axeViolations, movesOf, sized, usePages } from './support/pages.js';

const { sitDown } = usePages('blank');

const SIZES = [
  [320, 568],
  [740, 360],
  [1100, 900],
];

/** Runs in the page. Plays by random clicks on what is lit, and gives all that a player could not see or hit on the way. */
async function playAndLook(clicks) {
  const root = document.querySelector('.cardtable').shadowRoot;
  const all = (selector) => [...root.querySelectorAll(selector)];
  const random = window.core.createRandom(innerWidth);
  const faults = new Set();
  function isInSight(element) {
    const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
    const hit = root.elementFromPoint(left + width / 2, top + height / 2);
    const isCovered = element.matches('button') && !element.contains(hit);
    const isInside = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
    return isInside && !isCovered;
  }
  while (clicks > 0 && !window.game.result) {
    await new Promise((resolve) => setTimeout(resolve));
    for (const animation of root.getAnimations()) animation.finish();
    const choices = all('.offered, .dock .move, .dock .primary');
    if (choices.length === 0) continue;
    for (const element of all('.own .card, .status, .offered, .cell'))
      if (!isInSight(element)) faults.add(element.outerHTML.slice(0, 160));
    const [felt, dock] = all('.felt, .dock').map((element) => element.getBoundingClientRect());
    for (const element of all('.own .face, .cell')) {
      const { right, bottom } = element.getBoundingClientRect();
      if (right > felt.right + 1 || bottom > felt.bottom + 1) faults.add('a card is cut off');
    }
    if (dock.bottom > innerHeight + 1) faults.add('the dock is cut off');
    const wanted = choices.filter((choice) => choice.textContent !== 'Give up' || clicks > 100);
    (
      root.querySelector('.dock .primary') ??
      wanted[random.int(wanted.length || 1)] ??
      choices[0]
    ).click();
    clicks--;
  }
  return [...faults];
}

describe.each(offerings.map(({ rules }) => [rules.id, Math.min(4, rules.players.max)]))(
  '%s',
  (id, players) => {
    it('keeps the cards and the prompt in view at every size, and is clicked to its end', async () => {
      const page = await sitDown(id, { players, table: { pace: 0 } });
      for (const [width, height] of SIZES) {
        await page.setViewportSize({ width, height });
        await page.evaluate(
          () =>
            new Promise((done) =>
              requestAnimationFrame(() => requestAnimationFrame(() => requestAnimationFrame(done))),
            ),
        );
        expect(await page.evaluate(playAndLook, 10), `${width}×${height}`).toEqual([]);
      }
      // Random play would take thousands of moves to end some games, so bots play all but the last few.
      await page.evaluate(async (id) => {
        const { core, game, host, mounted, findOffering, ui } = window;
        const { rules, look, quickBot } = findOffering(id);
        mounted.remove();
        host.close();
        await core.playGame(game, Array(game.players).fill(quickBot), { maxMoves: 5000 });
        const last = game.moves.findLastIndex(({ seat }) => seat === 0);
        game.undoTo(last);
        const bots = [null, ...Array(game.players - 1).fill(quickBot)];
        window.game = core.loadGame(rules, game.save());
        ui.mountTable(document.body, core.createHost(window.game, { bots }).connect(0), look, {
          pace: 0,
        });
      }, id);
      expect(await page.evaluate(playAndLook, 1500)).toEqual([]);
      await page.locator('.verdict', { hasText: 'Game over' }).waitFor();
      const named = (await page.locator('.sheet tbody th').allTextContents()).join(' and ');
      expect(named.split(' and ')).toHaveLength(players);
      expect(await axeViolations(page)).toEqual([]);
    });

    it('is played by keyboard on a phone, with motion on, and axe finds nothing', async () => {
      const page = await sitDown(id, { players, table: { pace: 30 } }, sized(360, 640));
      const focused = page.locator(
        ':focus:is(.offered:not(.selected), .dock .move, .dock .primary)',
      );
      for (let keys = 0; (await movesOf(page)).length < 3; keys++) {
        expect(keys).toBeLessThan(150);
        await page.locator('.offered, .dock .move, .dock .primary').first().waitFor();
        const isChoice = (await focused.count()) > 0 && (await focused.textContent()) !== 'Give up';
        await page.keyboard.press(isChoice ? 'Enter' : 'Tab');
        if (isChoice) await page.waitForTimeout(300);
      }
      await page.locator('.offered, .dock .move, .dock .primary').first().waitFor();
      await page.locator('.ghost').last().waitFor({ state: 'detached' });
      expect(await page.getByRole('status').textContent()).toMatch(/\w/);
      expect(await axeViolations(page)).toEqual([]);
    });
  },
);
