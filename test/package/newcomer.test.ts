// The README's own way, in an empty folder outside the checkout: its commands and its files, in their order.
import { execFileSync, execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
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
import { dirname, join, resolve } from 'node:path';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { usePages } from '../browser/support/pages.js';
import { freePort } from '../online/support/servers.js';

const { visit } = usePages();

const readme = readFileSync('README.md', 'utf8');
const blocksIn = (text, languages) =>
  [...text.matchAll(new RegExp(`^\`\`\`(?:${languages})\\n(.*?)^\`\`\``, 'gms'))].map(
    ([, code]) => code,
  );
const [game, test, html, botPage, server, onlinePage] = blocksIn(readme, 'ts|html');
const [install, runTest, installOnline] = blocksIn(
  readme.slice(readme.indexOf('## Your own game')),
  'sh',
);

const folder = mkdtempSync(join(tmpdir(), 'cardtable-'));
const shell = (commands) =>
  execSync(`set -e\n${commands}`, { cwd: folder, encoding: 'utf8', stdio: 'pipe' });

/** A file's first line is a comment with its name. */
function save(...files) {
  for (const text of files) writeFileSync(join(folder, /[\w.]+\.\w+/.exec(text)[0]), text);
}

function expectToCompile(...names) {
  const flags = ['--strict', '--noEmit', '--noUnusedParameters', '--module', 'nodenext'];
  execFileSync(process.execPath, [resolve('node_modules/typescript/bin/tsc'), ...flags, ...names], {
    cwd: folder,
    stdio: 'inherit',
  });
}

/** Resolves to the address that the program prints. */
async function start(...args) {
  const child = spawn(process.execPath, args, {
    cwd: folder,
    env: { ...process.env, NO_COLOR: '1' },
  });
  const exited = once(child, 'exit');
  onTestFinished(() => (child.kill(), exited));
  let output = '';
  while (!/http:\S+/.test(output)) output += await once(child.stdout, 'data');
  return /http:\S+/.exec(output)[0];
}

async function playToEnd(page) {
  while ((await page.locator('.verdict').count()) === 0) {
    await page.locator('.own .offered, .dock .move').evaluateAll((choices) => choices[0]?.click());
    await page.waitForTimeout(100);
  }
}

beforeAll(() => {
  const tarball = execFileSync('npm', ['pack', '--silent', '--pack-destination', folder], {
    encoding: 'utf8',
  }).trim();
  expect(install).toContain(`/path/to/${tarball}`);
  shell(install.replace('/path/to', folder));
});
afterAll(() => rmSync(folder, { recursive: true }));

it('takes under 120 lines in all', () => {
  const lines = [game, test, html, botPage, server, onlinePage, install, runTest, installOnline]
    .join('')
    .split('\n');
  expect(lines.length).toBeLessThan(120);
});

it('tests the game', () => {
  save(game, test);
  expect(shell(runTest)).toContain('games: 20');
});

it('plays it against a bot', async () => {
  save(html, botPage);
  expectToCompile('main.ts', 'shed.test.ts');
  const page = await visit(
    await start(
      'node_modules/vite/bin/vite.js',
      '--host',
      '127.0.0.1',
      '--port',
      `${await freePort()}`,
    ),
  );
  await playToEnd(page);
  expect(await page.textContent('.pages')).toMatch(
    /You play.*Owl (plays|draws)|Owl (plays|draws).*You play/,
  );
});

it('plays it from two browsers through a server', { timeout: 300_000 }, async () => {
  shell(installOnline);
  save(server.replace('2567', '0'), onlinePage);
  expectToCompile('main.ts', 'server.ts');
  shell('npx vite build');
  const first = await visit(await start('--import', 'tsx', 'server.ts'));
  await first.getByText('free seat').waitFor();
  await first.reload();
  await first.getByText('free seat').waitFor();
  const second = await visit(first.url());
  await Promise.all([first, second].map(playToEnd));
  for (const page of [first, second])
    expect(await page.textContent('.deal')).toContain('checked out');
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
