// The learner and the shipped models, from the packed tarball in an empty folder outside the checkout.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { models } from 'cardtable/models';
import { build as bundle } from 'esbuild';
import { build, createServer } from 'vite';
import { afterAll, beforeAll, describe, expect, inject, it, onTestFinished } from 'vitest';
import { usePages } from '../browser/support/pages.js';
import { serveFolder } from '../browser/support/site.js';
import { freePort } from '../online/support/servers.js';

const { visit } = usePages();

const folder = mkdtempSync(join(tmpdir(), 'cardtable-'));
const write = (name, text) => (writeFileSync(join(folder, name), text), name);
const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, encoding: 'utf8', stdio: 'pipe' }).trim();
const tarball = inject('tarball');

beforeAll(() => {
  write('package.json', '{ "private": true }');
  run(folder, 'npm', 'install', tarball);
});
afterAll(() => rmSync(folder, { recursive: true }));

const NAMES = {
  cardtable: 'createGame, playGame',
  'cardtable/games': 'catalogue, hearts',
  'cardtable/learn': 'botFor, learnedBot',
  'cardtable/models': 'models',
};
const header = (lineOf) => Object.entries(NAMES).map(lineOf).join('\n');
const imports = header(([path, names]) => `import { ${names} } from '${path}';`);
const requires = header(([path, names]) => `const { ${names} } = require('${path}');`);

/** Both ways to a model. `botFor` would play on without one, so the program fails on what goes to the console. */
const PLAY = `
async function play() {
  const errors = [];
  console.error = (error) => errors.push(String(error));
  const one = botFor({ rules: hearts, model: () => import('cardtable/models/hearts') });
  const game = createGame(hearts);
  await playGame(game, [one, one, one, learnedBot(hearts, await models.hearts())], { maxMoves: 8 });
  const all = await Promise.all(catalogue.flatMap(({ id }) => models[id]?.() ?? []));
  return { errors, moves: game.moveCount, games: all.map((model) => model.game).sort() };
}`;
const PLAYED = { errors: [], moves: 8, games: Object.keys(models).sort() };

it('is under 5 MB, and has each model once', async () => {
  expect(statSync(tarball).size).toBeLessThan(5_000_000);
  const root = join(folder, 'node_modules/cardtable');
  const texts = readdirSync(root, { recursive: true })
    .filter((name) => statSync(join(root, name)).isFile())
    .map((name) => [name, readFileSync(join(root, name), 'utf8')]);
  for (const [id, load] of Object.entries(models)) {
    const { weights } = await load();
    const holders = texts.filter(([, text]) => text.includes(weights)).map(([name]) => name);
    expect(holders).toEqual([`dist/models/${id}.cjs`]);
  }
});

describe.each([
  ['mjs', imports, "import { trainBot } from 'cardtable/train';"],
  ['cjs', requires, "const { trainBot } = require('cardtable/train');"],
])('from a .%s file', (ending, names, trainer) => {
  function outputOf(program) {
    const file = write(`program.${ending}`, `${program}.then(JSON.stringify).then(console.log);`);
    const { stdout, stderr } = spawnSync(process.execPath, [file], {
      cwd: folder,
      encoding: 'utf8',
      timeout: 100_000,
    });
    expect(stderr).toBe('');
    return JSON.parse(stdout);
  }

  it('plays by the shipped models, with no warning', () => {
    expect(outputOf(`${names}${PLAY}\nplay()`)).toEqual(PLAYED);
  });

  it('trains with two workers', () => {
    const program = `${trainer}
      let workers = 0;
      process.on('worker', () => workers++);
      trainBot({ module: 'cardtable/games', name: 'scopa' }, { rounds: 40, workers: 2 })
        .then(({ model, report }) => [model.game, report.rounds, workers])`;
    expect(outputOf(program)).toEqual(['scopa', 40, 2]);
  });
});

describe('in a page', () => {
  const outDir = join(folder, 'site');
  const vite = { root: folder, configFile: false, logLevel: 'error' };
  const pageOf = (script) => `<!doctype html><script type="module" src="${script}"></script>`;
  beforeAll(() => {
    write('page.js', `${imports}${PLAY}\nplay().then((played) => (window.played = played));`);
    write('index.html', pageOf('./page.js'));
  });

  async function byEsbuild() {
    const entryPoints = [join(folder, 'page.js')];
    await bundle({ entryPoints, bundle: true, splitting: true, format: 'esm', outdir: outDir });
    write('site/index.html', pageOf('page.js'));
    return serveFolder(outDir);
  }

  async function byViteBuild() {
    await build({ ...vite, build: { outDir } });
    return serveFolder(outDir);
  }

  async function byViteDev() {
    const server = await createServer({
      ...vite,
      server: { host: '127.0.0.1', port: await freePort() },
      optimizeDeps: { entries: ['index.html'] },
    });
    await server.listen();
    return { url: server.resolvedUrls.local[0], close: () => server.close() };
  }

  it.each([
    ['esbuild', byEsbuild],
    ["Vite's build", byViteBuild],
    ["Vite's server", byViteDev],
  ])('plays by the shipped models, through %s', async (_, serve) => {
    const { url, close } = await serve();
    onTestFinished(close);
    const page = await visit(url);
    const played = await page.waitForFunction(() => window.played);
    expect(await played.jsonValue()).toEqual(PLAYED);
  });
});

it.each(['typed.mts', 'typed.cts'])('has types for it all in %s', (name) => {
  const program = `${imports}
    import { mountApp } from 'cardtable/app';
    import { cleaverBot } from 'cardtable/cleaver';
    import model from 'cardtable/models/hearts';
    import { trainBot } from 'cardtable/train';
    const games = catalogue.map((rules) => ({ rules, model: models[rules.id] }));
    mountApp(document.body, { games });
    games.map((game) => botFor(game, 'strong'));
    const bot = botFor({ rules: hearts, model: () => import('cardtable/models/hearts') }, 'easy');
    void playGame(createGame(hearts), [bot, botFor(hearts), learnedBot(hearts, model)]);
    void import('cardtable/models/hearts').then((module) => trainBot(hearts, { from: module.default }));
    // @ts-expect-error
    model.game.toFixed();
    // @ts-expect-error
    void import('cardtable/models/cleaver');
    // @ts-expect-error
    botFor(hearts, 'hard');
    // @ts-expect-error
    botFor({ rules: hearts, bot: cleaverBot });`;
  const flags = ['--strict', '--noEmit', '--module', 'nodenext', write(name, program)];
  const { stdout, status } = spawnSync(
    process.execPath,
    [resolve('node_modules/typescript/bin/tsc'), ...flags],
    { cwd: folder, encoding: 'utf8' },
  );
  expect([stdout, status]).toEqual(['', 0]);
});
