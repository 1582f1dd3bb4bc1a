// The host's updates, in Node, and the table's redraws and leaks, in Chromium.
import { createGame, createHost } from 'cardtable';
import { launchChromium } from '../../browser/support/chromium.js';
import { median } from '../statistics.js';
import { endless } from './endless-game.js';
import { row } from '../print.js';
import { pageScript } from './page-script.js';
import type * as inPage from './table-page.js';

declare const bench: typeof inPage;

export function hostUpdates(): void {
  const times: Record<number, number[]> = { 50: [], 5000: [] };
  for (let round = 0; round < 15; round++) {
    for (const [moves, list] of Object.entries(times)) {
      const game = createGame(endless, { seed: round });
      const host = createHost(game);
      const client = host.connect(0);
      const playOne = (): unknown => client.play(client.snapshot.legalMoves[0]!);
      while (game.moveCount < Number(moves)) playOne();
      const start = performance.now();
      for (let move = 0; move < 40; move++) playOne();
      list.push((1000 * (performance.now() - start)) / 40);
      host.close();
    }
  }
  for (const [moves, list] of Object.entries(times))
    row(`a move and a snapshot, move ${moves}`, `${median(list).toFixed(0)} µs`);
}

export async function tableCosts(): Promise<void> {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    await page.addScriptTag({ content: await pageScript('test/bench/table/table-page.ts') });
    for (const [name, times] of Object.entries(await page.evaluate(() => bench.redraws()))) {
      const figure = `median ${median(times).toFixed(1)} ms, longest ${Math.max(...times).toFixed(1)}`;
      row(name, figure, name.startsWith('peer') ? undefined : '16 ms', median(times) < 16);
    }

    const session = await page.context().newCDPSession(page);
    for (const tables of [50, 1000, 1000]) {
      await page.evaluate((count) => bench.mountAndRemove(count), tables);
      for (let pass = 0; pass < 3; pass++) await session.send('HeapProfiler.collectGarbage');
      const { nodes, jsEventListeners } = await session.send('Memory.getDOMCounters');
      const { usedSize } = await session.send('Runtime.getHeapUsage');
      const figure = `${nodes} nodes, ${jsEventListeners} listeners, ${(usedSize / 1e6).toFixed(2)} MB`;
      row(`after ${tables} more tables`, figure);
    }
  } finally {
    await browser.close();
  }
}
