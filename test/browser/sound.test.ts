import { expect, it } from 'vitest';
import { usePages } from './support/pages.js';

const { visit } = usePages('parts');

/** The peak of a sound, and the seconds until it is last heard. */
async function record(page, name, count) {
  await page.reload();
  return page.evaluate(
    async ([name, count]) => {
      const offline = new OfflineAudioContext(1, 3 * 44_100, 44_100);
      Object.defineProperty(offline, 'state', { value: 'running' });
      window.AudioContext = function () {
        return offline;
      };
      window.playSound(name, count);
      await new Promise((resolve) => setTimeout(resolve));
      const levels = (await offline.startRendering()).getChannelData(0).map(Math.abs);
      return {
        peak: levels.reduce((a, b) => Math.max(a, b)),
        seconds: levels.findLastIndex((level) => level > 0.002) / 44_100,
      };
    },
    [name, count],
  );
}

it.each([
  ['play', 0.2],
  ['deal', 0.2],
  ['shuffle', 1],
  ['turn', 0.7],
  ['refusal', 0.4],
  ['win', 2],
])('sounds %s softly, for at most %d s', async (name, longest) => {
  const { peak, seconds } = await record(await visit('parts/'), name);
  expect(peak).toBeGreaterThan(0.03);
  expect(peak).toBeLessThan(0.4);
  expect(seconds).toBeLessThan(longest);
});

it('sounds a longer deal for more cards, up to a second', async () => {
  const page = await visit('parts/');
  const lengths = [];
  for (const count of [0, 1, 5, 104]) lengths.push((await record(page, 'deal', count)).seconds);
  expect(lengths.map((seconds, index) => seconds < (lengths[index + 1] ?? 1))).toEqual(
    Array(4).fill(true),
  );
});

it('makes no context before a gesture, and one after it', async () => {
  const page = await visit('parts/');
  const lines = [];
  page.on('console', (line) => lines.push(line.text()));
  // Playwright's own calls count as gestures, so the page does this by itself.
  await page.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        console.log('context');
      }
    };
    addEventListener('load', () => {
      window.playSound('shuffle');
      console.log('asked');
    });
    addEventListener('click', () => window.playSound('play'));
  });
  await page.reload();
  await expect.poll(() => lines).toEqual(['asked']);
  for (const x of [10, 50]) await page.mouse.click(x, 10, { delay: 60 });
  await expect.poll(() => lines).toEqual(['asked', 'context']);
});

it('is silent, and throws nothing, in a browser without WebAudio', async () => {
  const page = await visit('parts/');
  await page.evaluate(() => {
    delete window.AudioContext;
    window.playSound('win');
    return new Promise((resolve) => setTimeout(resolve, 50));
  });
});
