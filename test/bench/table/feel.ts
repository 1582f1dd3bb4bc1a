// How Klondike feels on a slow phone: the frames of a deal and of a drag, and the time from a tap to its picture.
import type { Browser, Page } from 'playwright-core';
import { launchChromium } from '../../browser/support/chromium.js';
import { row } from '../print.js';
import { median } from '../statistics.js';
import type * as inPage from './feel-page.js';
import { pageScript } from './page-script.js';

declare const bench: typeof inPage;

const DEALS = 8;
const SLOWDOWN = 4;

async function framesDuring(page: Page, act: () => Promise<unknown>): Promise<number[]> {
  await page.evaluate(() => bench.startTiming());
  await act();
  return page.evaluate(() => bench.stopTiming());
}

/** Carries the top card of the last column round the felt, and lets it go where it lay. */
async function drag(page: Page): Promise<void> {
  const { x = 0, y = 0 } =
    (await page.locator('[data-place=column-6] .card').last().boundingBox()) ?? {};
  await page.mouse.move(x + 20, y + 20);
  await page.mouse.down();
  for (let step = 1; step <= 60; step++) {
    const angle = (2 * Math.PI * step) / 60;
    await page.mouse.move(x - 120 + 140 * Math.cos(angle), y + 20 + 140 * Math.sin(angle));
  }
  await page.mouse.up();
  await page.waitForTimeout(250);
}

async function measure(browser: Browser): Promise<void> {
  const page = await browser.newPage({ viewport: { width: 390, height: 844 }, hasTouch: true });
  await page.setContent('<body style="margin: 0">');
  await page.addScriptTag({ content: await pageScript('test/bench/table/feel-page.ts') });
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  const frames = { deal: [] as number[], drag: [] as number[] };
  const taps: number[] = [];
  for (let seed = 0; seed < DEALS; seed++) {
    await page.evaluate((number) => bench.deal(number), seed);
    frames.deal.push(...(await framesDuring(page, () => page.waitForTimeout(1500))));
    frames.drag.push(...(await framesDuring(page, () => drag(page))));
    const { x = 0, y = 0 } = (await page.locator('[data-place=stock]').boundingBox()) ?? {};
    await page.evaluate(() => bench.tapTimes.splice(0));
    for (let count = 0; count < 5; count++) {
      await page.touchscreen.tap(x + 20, y + 20);
      await page.waitForTimeout(600);
    }
    taps.push(...(await page.evaluate(() => bench.tapTimes)));
  }
  await page.close();

  for (const [during, times] of Object.entries(frames)) {
    const share = times.filter((time) => time < 17).length / times.length;
    const figure = `${(100 * share).toFixed(1)}% of ${times.length} under 17 ms`;
    row(`frames of a ${during}`, figure, '95%', share >= 0.95);
  }
  const figure = `median ${median(taps).toFixed(0)} ms, longest ${Math.max(...taps).toFixed(0)}`;
  row('a tap on the stock', figure, '50 ms', median(taps) < 50);
}

export async function tableFeel(): Promise<void> {
  const browser = await launchChromium();
  try {
    await measure(browser);
  } finally {
    await browser.close();
  }
}
