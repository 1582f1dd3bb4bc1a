import { expect, it } from 'vitest';
import { call } from './support/in-process.js';

const study = (...flags) => call('simulate', '--game', 'idiot', '--workers', '1', ...flags);

it('compares a house rule', async () => {
  const flags = ['--game', 'mau-mau', '--games', '41', '--compare', 'handSize=2'];
  const { status, stdout } = await study(...flags);
  const [, before, after] = /from ([\d.]+) to ([\d.]+) moves\./.exec(stdout);
  expect([status, Number(after) < Number(before)]).toEqual([0, true]);
});

it.each([
  ['--bots', 'quick,genius'],
  ['--games', '0'],
  ['--compare', 'packs=3'],
])('refuses %s %s in one line', async (...flags) => {
  expect(await study(...flags)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(/^.+\n$/),
  });
});
