import { expect, it } from 'vitest';
import { command } from '../../examples/simulate/command.js';
import { callExample } from '../support/run-example.js';

const study = (...flags) => callExample(command, flags);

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
  expect(await study(...flags, '--workers', '2')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^.+\n$/),
  });
});
