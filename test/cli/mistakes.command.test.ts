// The mistakes that an author makes, each shown by its line and with none of our stack.
import { describe, expect, it } from 'vitest';
import { SEVENS, placeOf, project, sevensWith } from './support/project.js';

const OUR_STACK = /\bat .*:\d+|chunk-|node:internal|data:text/;

it.each([
  ['a bracket', 'deal(26, t.hand);', 'deal(26, t.hand;', 'Expected'],
  ['an export', 'perSeat, shared }', 'perSeat, Shared as shared }', 'did you mean "shared"?'],
  [
    'an entry point',
    "from 'cardtable/kit'",
    "from 'cardtable/kits'",
    'did you mean "cardtable/kit"?',
  ],
  ['a file', "import type { Card } from 'cardtable';", "import './helpers.js';", './helpers.js'],
  [
    'a package',
    "import type { Card } from 'cardtable';",
    "import 'no-such-package';",
    'no-such-package',
  ],
  ['a zone', 't.hand(me).move(card, t.table)', 't.hand(me).move(card, t.tabel)', 'expected a zone'],
  ['the deal', 't.stock.deal(26, t.hand)', 't.stok.deal(26, t.hand)', "reading 'deal'"],
])('shows the line of a mistake in %s', async (_, before, after, cause) => {
  const code = sevensWith(before, after);
  const { status, stderr } = await project(code).run('check');
  expect([status, stderr]).toEqual([1, expect.stringContaining(cause)]);
  expect(stderr).toContain(placeOf(code, after));
  expect(stderr).not.toMatch(OUR_STACK);
});

describe.each([
  ['a throw', 't.vars.pas.count++', "reading 'count'"],
  ['a loop that never ends', 'while (t.players > 0) t.vars.passes++', 'This loop does not end.'],
])('%s', (_, line, cause) => {
  it.each(['check', 'simulate --workers 2', 'train', 'play --players 4 --seed 3'])(
    'is reported by %s',
    async (args) => {
      const code = sevensWith('t.vars.passes++', line);
      const { run, list } = project(code);
      const { status, stderr } = await run(...args.split(' '));
      expect([status, stderr]).toEqual([1, expect.stringContaining(cause)]);
      expect(stderr).toContain(placeOf(code, line));
      expect(stderr).toMatch(/move "pass"/);
      expect(stderr).not.toMatch(OUR_STACK);
      expect(list()).not.toContain('sevens.model.json');
    },
  );
});

it('says at once, and once, that games do not end', async () => {
  const { run } = project(sevensWith('t.hand(me).size === 0', 'false'));
  const { status, stderr } = await run('simulate', '--games', '2');
  expect([status, stderr]).toEqual([0, expect.stringMatching(/^A game was stopped after .*\n$/)]);
});

it('keeps the meaning of loops with labels, and with no braces', async () => {
  const loops = `let sum = 0;
    outer: for (const a of [1, 2, 3]) for (let b = 0; b < 9; b++) if (b === a) continue outer; else sum += 10;
    if (sum) do sum++; while (sum < 63); else sum = -1;
    console.log('sum', sum);`;
  const { stdout } = await project(SEVENS + loops).run('check', '--games', '1');
  expect(stdout).toContain('sum 63\n');
});

it.each([
  ['a byte-order mark and CRLF', (code) => `\ufeff${code.replaceAll('\n', '\r\n')}`],
  ['UTF-16', (code) => Buffer.from(`\ufeff${code}`, 'utf16le')],
])('finds the same line in a file with %s', async (_, saved) => {
  const code = sevensWith('t.vars.passes++', 't.vars.pas.count++');
  const { stderr } = await project(saved(code)).run('check');
  expect(stderr).toContain(`${placeOf(code, 'pas.count')}\n`);
});

it('refuses a file that exports no game', async () => {
  expect(await project(sevensWith('export const', 'const')).run('check')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('exports no game'),
  });
});

it.each([
  'check --games 1',
  'check --games 1 --json',
  'simulate --games 2',
  'play',
  'words --locale fr',
])("lets no text of a game's steer the terminal in %s", async (args) => {
  const code = sevensWith(
    "id: 'sevens',",
    "id: 'seven\\x1b[2Js', title: '\\x9b2J\\x1b]0;x\\x07',",
  ).replace('t.vars.passes++', "t.say('\\x1b[31mred')");
  const { status, stdout, stderr } = await project(code).run(...args.split(' '));
  expect([status, stdout + stderr]).toEqual([0, expect.stringMatching(/^[\P{C}\n]+$/u)]);
});
