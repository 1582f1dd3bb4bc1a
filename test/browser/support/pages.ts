// What the browser tests share: a site and Chromium for the file, and a fresh profile for each test. Motion is on.
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { launchChromium } from './chromium.js';
import { serveSite } from './site.js';

/** As long as a person takes to see what has changed. */
export const PAUSE = 500;

export function usePages(...names) {
  let site, browser;
  beforeAll(async () => {
    [site, browser] = await Promise.all([serveSite(...names), launchChromium()]);
  });
  afterAll(() => Promise.all([browser?.close(), site?.close()]));

  /** `path` is on the site, unless it is a whole address. An error that a page does not catch fails the test. */
  async function visit(path, options = {}) {
    const context = await browser.newContext({ reducedMotion: 'no-preference', ...options });
    context.setDefaultTimeout(20_000);
    const errors = [];
    context.on('weberror', (error) => errors.push(error.error()));
    onTestFinished(async () => {
      await context.close();
      expect(errors).toEqual([]);
    });
    const page = await context.newPage();
    await page.goto(new URL(path, site.url).href);
    return page;
  }

  /** A table on an empty page. The settings are those of `sitDown` in blank-page.ts. */
  async function sitDown(id, settings = {}, options = {}) {
    const page = await visit('blank/', options);
    await page.evaluate(([id, settings]) => window.sitDown(id, settings), [id, settings]);
    return page;
  }

  let shared;
  /** As `sitDown`, but quicker: the tests of a file that use it take turns on one page. */
  async function sitDownAgain(id, settings = {}, { viewport } = sized(390, 844)) {
    if (!shared) {
      shared = await browser.newPage({ reducedMotion: 'no-preference' });
      shared.setDefaultTimeout(20_000);
      await shared.goto(new URL('blank/', site.url).href);
    }
    const errors = [];
    shared.on('pageerror', (error) => errors.push(error));
    // A function of a display that throws is only reported here.
    shared.on('console', (line) => line.type() === 'error' && errors.push(line.text()));
    onTestFinished(async () => {
      await shared.removeAllListeners();
      expect(errors).toEqual([]);
    });
    await shared.setViewportSize(viewport);
    await shared.evaluate(([id, settings]) => window.sitDown(id, settings), [id, settings]);
    return shared;
  }
  return { visit, sitDown, sitDownAgain };
}

export const sized = (width, height) => ({ viewport: { width, height } });
export const card = (page, code) => page.locator(`.own .card[data-card="${code}"]`);
export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const status = (page) => page.textContent('.status');
export const codesOf = (page, selector) =>
  page.locator(selector).evaluateAll((cards) => cards.map(({ dataset }) => dataset.card));
export const movesOf = (page, seat = 0) =>
  page.evaluate(
    (seat) => window.game.moves.filter((made) => made.seat === seat).map(({ move }) => move),
    seat,
  );

/** A click where the element is now, which does not wait for anything to settle. */
export async function clickAtOnce(locator, options) {
  const { x, y, width, height } = await locator.boundingBox();
  await locator.page().mouse.click(x + width / 2, y + height / 2, options);
}

export async function axeViolations(page) {
  await page.addScriptTag({ path: 'node_modules/axe-core/axe.min.js' });
  return page.evaluate(async () => {
    // A table is part of a page, whose landmarks and headings are its author's.
    const context = document.querySelector('h1') ? document : 'body > *';
    const { violations } = await window.axe.run(context);
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
  });
}

/** The texts on plates and signs that do not show whole. */
export const clippedTexts = (page) =>
  page.locator('.plate > span, .signs > span').evaluateAll((texts) =>
    texts.flatMap((text) => {
      const [own, room] = [text, text.parentElement].map((part) => part.getBoundingClientRect());
      const isWhole = own.bottom <= room.bottom + 1 && text.scrollWidth <= text.clientWidth + 1;
      return isWhole ? [] : text.textContent;
    }),
  );

/** Near the top left, which shows even when a card is covered. */
export async function cornerOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + Math.min(width / 2, 12), y: y + Math.min(height / 2, 12) };
}

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** A finger, as Chromium gets it from a touch screen. The page needs `hasTouch`. */
export async function fingerOn(page) {
  const session = await page.context().newCDPSession(page);
  const send = (type, ...touchPoints) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints });
  let at;
  const finger = {
    press: (point) => send('touchStart', (at = point)),
    async moveTo(to, steps = 6) {
      const from = at;
      for (let step = 1; step <= steps; step++) {
        const along = (axis) => from[axis] + ((to[axis] - from[axis]) * step) / steps;
        await send('touchMove', (at = { x: along('x'), y: along('y') }));
      }
    },
    lift: () => send('touchEnd'),
    async drag(card, onto) {
      await finger.press(await cornerOf(card));
      await finger.moveTo(await cornerOf(onto));
      await finger.lift();
    },
    tap: async (point) => void (await Promise.all([finger.press(point), finger.lift()])),
  };
  return finger;
}

export const PHONE = { ...sized(390, 844), hasTouch: true };
