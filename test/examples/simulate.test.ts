import { expect, it } from 'vitest';
import { runExample } from '../support/run-example.js';

const study = (...flags) => runExample('simulate', flags);

it('compares a house rule, with the same report from any number of workers', () => {
  const flags = ['--game', 'mau-mau', '--games', '41', '--compare', 'handSize=2'];
  const { status, stdout } = study(...flags);
  const [, before, after] = /from ([\d.]+) to ([\d.]+) moves\./.exec(stdout);
  expect([status, Number(after) < Number(before)]).toEqual([0, true]);
  expect(study(...flags, '--workers', '3').stdout).toBe(stdout);
});

it.each([
  ['--bots', 'quick,genius'],
  ['--games', '0'],
  ['--compare', 'packs=3'],
])('refuses %s %s in one line', (...flags) => {
  expect(study(...flags, '--workers', '2')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^.+\n$/),
  });
});
