// What the tests of play with friends share.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import { tap } from './app.js';
import { button, codesOf } from './pages.js';

async function start(args, options) {
  const child = spawn(process.execPath, ['--import', 'tsx', ...args], options);
  const exited = once(child, 'exit');
  const kill = () => (child.kill('SIGKILL'), exited);
  onTestFinished(kill);
  const [url] = /http:\S+/.exec(await once(child.stdout, 'data'));
  return { url, kill };
}

export const startExample = (port, store, cwd) =>
  start(['examples/online/server.ts', '--port', `${port}`, '--store', store], { cwd });

export const startSite = (store) =>
  start(['examples/site/server.ts'], { env: { ...process.env, PORT: '0', STORE: store } });

export const hand = (page) => codesOf(page, '.own .hand .card');

export const seat = (page, number) => page.locator(`.seat-map [data-seat="${number}"]`);

export const sayReady = (page) => tap(button(page, 'I’m ready'));

/** Clicks whatever leads to a move, if anything does. */
export function step(page) {
  const choice = page
    .locator('.dock .move.primary')
    .or(page.locator('.own .offered:not(.selected)'))
    .or(page.locator('.dock .move'))
    .or(button(page, 'Next round'));
  return choice.evaluateAll((all) =>
    (all.find((one) => one.matches('.primary')) ?? all[0])?.click(),
  );
}

export const isOver = async (page) => (await page.locator('.deal').count()) > 0;

export async function playToEnd(page) {
  while (!(await isOver(page))) {
    await step(page);
    await page.waitForTimeout(100);
  }
}
