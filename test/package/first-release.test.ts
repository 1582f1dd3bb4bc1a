// The examples of 0.1.0, from the git history, against today's build.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { usePages } from '../browser/support/pages.js';
import { serveFolder } from '../browser/support/site.js';
import { hasRelease, scratchFolder, unpackExamples } from '../support/releases.js';

describe.runIf(hasRelease('0.1.0'))('the examples of 0.1.0', () => {
  const { visit } = usePages();
  let folder;
  const example = (path, ...flags) => ['--import', 'tsx', `examples/${path}.ts`, ...flags];
  const run = async (args) =>
    (await promisify(execFile)(process.execPath, args, { cwd: folder })).stdout;

  beforeAll(() => {
    folder = scratchFolder('first-release');
    unpackExamples('0.1.0', folder);
  });
  afterAll(() => rmSync(folder, { recursive: true }));

  it('compile', async () => {
    const files = await run([resolve('node_modules/typescript/bin/tsc'), '--listFiles']);
    expect([files.includes('/dist/index.d.ts'), files.includes(resolve('src'))]).toEqual([
      true,
      false,
    ]);
  });

  it.each(['idiot', 'cleaver', 'mau-mau', 'mau-mau-match'])(
    'play %s at the terminal',
    async (game) => {
      expect(await run(example('terminal/main', '--game', game, '--seed', '1'))).toContain(
        'Game over',
      );
    },
  );

  it('simulate', async () => {
    expect(await run(example('simulate/main', '--games', '20', '--workers', '2'))).toContain(
      '20 games',
    );
  });

  it('play through their server', async () => {
    const server = spawn(process.execPath, example('server/main', '--port', '0'), { cwd: folder });
    onTestFinished(() => void server.kill());
    const [url] = /ws:\S+/.exec(await once(server.stdout, 'data'));
    const outputs = await Promise.all(
      [0, 1].map(() => run(example('server/client', '--url', url, '--auto'))),
    );
    expect(outputs).toEqual(Array(2).fill(expect.stringContaining('Game over')));
  });

  it('play in the browser, with a bot in a worker', async () => {
    const outDir = join(folder, 'site');
    const alias = [
      { find: /^cardtable$/, replacement: resolve('dist/index.js') },
      { find: /^cardtable\/(.+)$/, replacement: resolve('dist/$1.js') },
    ];
    await build({
      root: join(folder, 'examples/browser'),
      configFile: false,
      resolve: { alias },
      logLevel: 'error',
      build: { outDir },
    });
    const { url, close } = await serveFolder(outDir);
    onTestFinished(close);
    const page = await visit(`${url}?game=cleaver&bot=strong&seed=friday`);
    await page.locator('.cell.playable').first().click();
    await expect.poll(() => page.locator('.cell .card').count(), { timeout: 20_000 }).toBe(2);
  });
});
