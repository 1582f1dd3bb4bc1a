// A worker runs a file of the build, so these tests bundle the source first.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadGame } from 'cardtable';
import { build } from 'esbuild';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { nim } from './toy-games.js';

const folder = mkdtempSync(join(tmpdir(), 'card table '));
let trainBot;

beforeAll(async () => {
  await build({
    entryPoints: {
      train: 'src/learn/train/index.ts',
      'train-worker': 'src/learn/train/threads/train-worker.ts',
      kit: 'src/kit/index.ts',
      games: 'test/learn/toy-games.ts',
    },
    outdir: folder,
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    banner: {
      js: "import { createRequire as of } from 'node:module'; const require = of(import.meta.url);",
    },
  });
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  writeFileSync(join(folder, 'load.cjs'), "module.exports = import('./train.js');");
  ({ trainBot } = await createRequire(import.meta.url)(join(folder, 'load.cjs')));
});
afterAll(() => rmSync(folder, { recursive: true }));

/** Nim, where `source` runs before each deal. It has `deals`, the number in its thread so far, and `workerData`. */
function nimWith(name, source, atImport = '') {
  const module = join(folder, `${name}.js`);
  writeFileSync(
    module,
    `import { workerData } from 'node:worker_threads';
     import { defineGame } from './kit.js';
     import { nim } from './games.js';
     ${atImport}
     let deals = 0;
     export default defineGame({ ...nim.definition, setup() { deals++; ${source} } });`,
  );
  return { module };
}

/** Trains, and then expects every thread that started to have ended. */
async function train(source, settings) {
  const threads = [];
  const note = (worker) => threads.push(worker);
  process.on('worker', note);
  try {
    return await trainBot(source, { workers: 2, seed: 'workers', ...settings });
  } finally {
    process.off('worker', note);
    expect(threads.map(({ threadId }) => threadId)).toEqual([-1, -1]);
  }
}

it('learns on two threads, and gives the same model each time', async () => {
  const source = { module: join(folder, 'games.js'), name: 'nim' };
  const [first, again] = [
    await train(source, { rounds: 9999 }),
    await train(source, { rounds: 9999 }),
  ];
  expect(again).toEqual(first);
  expect(first.report).toMatchObject({ rounds: 9999, improved: true, lostWorkers: 0 });
});

it.each([
  [1, 'workerData?.number === 1'],
  [2, 'workerData'],
])('goes on when %i of the workers die', async (lostWorkers, dies) => {
  const source = nimWith(`dies-${lostWorkers}`, `if (${dies} && deals > 2000) process.exit(3);`);
  const { report } = await train(source, { rounds: 9999 });
  expect(report).toMatchObject({ rounds: 9999, improved: true, lostWorkers });
});

it('gives the best model so far when it is aborted', async () => {
  const controller = new AbortController();
  const { model, report } = await train(nimWith('plain', ''), {
    seconds: 3600,
    signal: controller.signal,
    onProgress: () => controller.abort(),
  });
  expect(model.game).toBe('nim');
  expect(report.rounds).toBeGreaterThan(0);
});

it('stops its threads when onProgress throws', async () => {
  const onProgress = () => JSON.parse('{');
  await expect(train(nimWith('plain', ''), { onProgress })).rejects.toThrow(SyntaxError);
});

it('passes on a game that throws in a worker, with its save', async () => {
  const source = nimWith('throws', "if (workerData && deals === 50) throw new Error('fifty');");
  const error = await train(source, { rounds: 999 }).catch((thrown) => thrown);
  expect(error.code).toBe('invalid-rules');
  expect(error.message).toMatch(/nim, setup: it threw Error: fifty/);
  expect(loadGame(nim, error.save).moveCount).toBe(0);
});

it('says so if a worker cannot import the game', async () => {
  const source = nimWith('main-only', '', "if (workerData) throw new Error('not here');");
  await expect(train(source, {})).rejects.toThrow('module cannot be imported: not here.');
});
