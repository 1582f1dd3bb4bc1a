// The command: how soon it answers, how soon the workbench follows a save, and what a second core gives.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createGame, playGame } from 'cardtable';
import { hearts } from 'cardtable/games';
import { quickBot } from 'cardtable/kit';
import { launchChromium } from '../browser/support/chromium.js';
import { row } from './print.js';
import { median } from './statistics.js';

function timed(...args: string[]): { milliseconds: number; output: string } {
  const start = performance.now();
  const output = execFileSync(process.execPath, args, { encoding: 'utf8' });
  return { milliseconds: performance.now() - start, output };
}

export function commandStart(): void {
  const pairs = Array.from({ length: 15 }, () => [
    timed('dist/cli.js', '--help'),
    timed('-e', '0'),
  ]);
  const [help = NaN, bare = NaN] = [0, 1].map((side) =>
    median(pairs.map((pair) => pair[side]?.milliseconds ?? NaN)),
  );
  row('--help', `${help.toFixed(0)} ms; Node alone ${bare.toFixed(0)} ms`, '150 ms', help <= 150);
}

export async function workbenchReplay(): Promise<void> {
  const parent = mkdtempSync(join(tmpdir(), 'cardtable-'));
  const folder = join(parent, 'game');
  timed('dist/cli.js', 'new', folder, '--from', 'hearts', '--no-install');
  cpSync('node_modules/valibot', join(folder, 'node_modules/valibot'), { recursive: true });
  const game = createGame(hearts, { seed: 'bench' });
  await playGame(game, Array(4).fill(quickBot(hearts)), { maxMoves: 300 });
  writeFileSync(join(folder, 'game.json'), JSON.stringify(game.save()));

  const args = [join(process.cwd(), 'dist/cli.js'), 'dev', '--save', 'game.json', '--port', '0'];
  const [server, browser] = [
    spawn(process.execPath, args, { cwd: folder }),
    await launchChromium(),
  ];
  try {
    const page = await browser.newPage();
    await page.goto(/http:\S+/.exec(String(await once(server.stdout, 'data')))?.[0] ?? '');
    await page.getByText('Move 300 of 300').waitFor();
    const file = join(folder, 'hearts/index.ts');
    const code = readFileSync(file, 'utf8');
    const times: number[] = [];
    for (let save = 0; save < 9; save++) {
      await page.waitForTimeout(500);
      const start = performance.now();
      writeFileSync(file, code.replace("'Hearts'", `'Save ${save}'`));
      await page.waitForFunction(`document.title.startsWith('Save ${save}')`);
      await page.locator('.own .card').first().waitFor();
      await page.evaluate('new Promise((done) => requestAnimationFrame(() => setTimeout(done)))');
      times.push(performance.now() - start);
    }
    await page.getByText('Move 300 of 300').waitFor();
    const [usual, most] = [median(times), Math.max(...times)];
    row(
      'a save, 300 moves into Hearts',
      `median ${usual.toFixed(0)} ms, at most ${most.toFixed(0)}`,
      '1,000 ms',
      most <= 1000,
    );
  } finally {
    server.kill();
    await browser.close();
    rmSync(parent, { recursive: true });
  }
}

/** Each thread compiles the game for itself, which a short study feels. */
export function simulationThreads(): void {
  for (const games of ['6000', '24000']) {
    const on = (workers: string): ReturnType<typeof timed> =>
      timed('dist/cli.js', 'simulate', 'idiot', '--games', games, '--json', '--workers', workers);
    const ratios = Array.from({ length: 3 }, () => {
      const [one, two] = [on('1'), on('2')];
      if (one.output !== two.output) throw new Error('The reports differ.');
      row(
        '  one thread, and two',
        [one, two].map(({ milliseconds }) => `${(milliseconds / 1000).toFixed(1)} s`).join(', '),
      );
      return one.milliseconds / two.milliseconds;
    });
    row(
      `${games} games on two cores`,
      `${median(ratios).toFixed(2)}×`,
      '1.7×',
      median(ratios) >= 1.7,
    );
  }
}
