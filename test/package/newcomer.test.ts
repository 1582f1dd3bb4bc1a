// The README's own way, from the tarball and an empty folder outside the checkout, with a game that is not one of ours.
import { execFileSync, execSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdtempSync,
  readFileSync,
  readdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import express from 'express';
import { afterAll, beforeAll, expect, inject, it, onTestFinished } from 'vitest';
import { tap } from '../browser/support/app.js';
import { sayReady } from '../browser/support/friends.js';
import { button, usePages } from '../browser/support/pages.js';
import { SEVENS, projectIn } from '../cli/support/project.js';

const { visit } = usePages();

const readme = readFileSync('README.md', 'utf8');
const [, game] = /^```ts\n(.*?)^```/ms.exec(readme);
const [, way] = /^## Your own game.*?^```sh\n(.*?)^```/ms.exec(readme);
const [create, enter, ...commands] = way
  .trim()
  .split('\n')
  .map((line) => line.replace(/ *#.*/, ''));

const parent = mkdtempSync(join(tmpdir(), 'card table '));
const folder = join(parent, enter.replace('cd ', ''));
const { start, run, read, write } = projectIn(folder, 'node_modules/.bin/cardtable');
const shell = (line, cwd = folder) => execSync(line, { cwd, encoding: 'utf8', stdio: 'pipe' });

/** The arguments of the README's line for this command. */
const argsOf = (name) =>
  commands
    .find((line) => line.startsWith(`npx cardtable ${name}`))
    .split(' ')
    .slice(2);

function expectToCompile(...names) {
  const flags = [
    '--ignoreConfig',
    '--strict',
    '--noEmit',
    '--noUnusedParameters',
    '--module',
    'nodenext',
  ];
  execFileSync(process.execPath, [resolve('node_modules/typescript/bin/tsc'), ...flags, ...names], {
    cwd: folder,
    stdio: 'inherit',
  });
}

async function playToEnd(page) {
  while ((await page.locator('.verdict').count()) === 0) {
    await page.locator('.own .offered, .dock .move').evaluateAll((choices) => choices[0]?.click());
    await page.waitForTimeout(100);
  }
}

beforeAll(() => {
  const tarball = inject('tarball');
  expect(create).toContain(`/path/to/${basename(tarball)}`);
  shell(create.replace('/path/to', dirname(tarball)), parent);
});
afterAll(() => rmSync(parent, { recursive: true }));

it("makes a project with the README's game, which compiles and passes its test", () => {
  expect(game).toContain(read('shed.ts'));
  shell('npx tsc');
  expect(shell('NO_COLOR=1 npm test')).toContain('1 passed');
});

it('has another game written at the workbench', async () => {
  const page = await visit(await start([...argsOf('dev'), '--port', '0']).said(/http:\S+/));
  await page.getByRole('heading', { name: 'Shed' }).waitFor();
  // A shorter pack makes the games below quick.
  write(
    'shed.ts',
    SEVENS.replace(
      '  vars:',
      "  deck: () => Deck.standard({ ranks: ['6', '7', '8'] }),\n  vars:",
    ).replace('type { Card }', '{ Deck, type Card }'),
  );
  await page.getByRole('heading', { name: 'Sevens' }).waitFor();
  await button(page, 'Bot: one move').click();
  await page.getByText('Move 1 of 1').waitFor();
});

it('checks it, trains its bot and translates it', async () => {
  expect(await run(...argsOf('check'))).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('✓ sevens, 4 players'),
  });
  expect((await run(...argsOf('train'), '--seconds', '2')).stdout).toContain(
    'The model is in sevens.model.json.',
  );
  await run(...argsOf('words'));
  write(
    'sevens.fr.json',
    JSON.stringify({ ...JSON.parse(read('sevens.fr.json')), Sevens: 'Les sept' }),
  );
});

it('builds it, and it plays in French from a folder of another host', async () => {
  expect((await run(...argsOf('build'))).status).toBe(0);
  const host = express()
    .use('/some/folder', express.static(join(folder, 'dist')))
    .listen(0, '127.0.0.1');
  onTestFinished(() => void host.close());
  await new Promise((done) => host.on('listening', done));
  const page = await visit(
    `http://127.0.0.1:${host.address().port}/some/folder/?game=sevens&players=2&bot=normal&seed=1`,
    { locale: 'fr' },
  );
  await playToEnd(page);
  expect(await page.title()).toContain('Les sept');
});

it('serves it to two browsers', async () => {
  const first = await visit(await start([...argsOf('serve'), '--port', '0']).said(/http:\S+/));
  await tap(button(first, 'Sevens with friends'));
  await first.fill('[name=name]', 'North');
  await first.check('[name=players][value="2"]');
  await tap(button(first, 'Open the table'));
  await first.getByText('Sit here').waitFor();
  const second = await visit(first.url());
  await second.fill('[name=name]', 'South');
  await tap(button(second, 'Take a seat'));
  await Promise.all([first, second].map(sayReady));
  await Promise.all([first, second].map(playToEnd));
  for (const page of [first, second])
    await expect.poll(() => page.textContent('.deal')).toContain('checked out');
});

it("has example games that compile under the flags of Vite's template", () => {
  cpSync(join(folder, 'node_modules/cardtable/examples/games'), join(folder, 'games'), {
    recursive: true,
  });
  const names = readdirSync(join(folder, 'games')).map((name) => `games/${name}`);
  expect(names).toContain('games/hearts.ts');
  expectToCompile(...names, '--noUnusedLocals', '--erasableSyntaxOnly', '--verbatimModuleSyntax');
});

it('serves and joins a table from CommonJS too', () => {
  writeFileSync(
    join(folder, 'online.cjs'),
    `const { joinTable, openTable } = require('cardtable/client');
    const games = [require('cardtable/cleaver').cleaver];
    require('cardtable/server').serveTables({ games, store: ':memory:', port: 0 }).then(async ({ url, close }) => {
      const client = await joinTable(url, await openTable(url, { game: 'cleaver', bots: 1 }));
      console.log(await client.play(client.snapshot.legalMoves[0]));
      client.close();
      await close();
    });`,
  );
  expect(shell('node online.cjs')).toContain('{ ok: true }');
});

it('has every page and file that the manual links to', () => {
  const root = join(folder, 'node_modules/cardtable');
  const pages = [
    'README.md',
    ...readdirSync(join(root, 'docs'))
      .filter((name) => name.endsWith('.md'))
      .map((name) => `docs/${name}`),
  ];
  const links = pages.flatMap((page) =>
    [...readFileSync(join(root, page), 'utf8').matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(
      ([, path]) => join(dirname(page), path),
    ),
  );
  expect([links.length > 50, links.filter((path) => !existsSync(join(root, path)))]).toEqual([
    true,
    [],
  ]);
});
