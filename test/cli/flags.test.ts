import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { COMMANDS } from '../../src/cli/usage.js';
import { call } from './support/in-process.js';

it.each([
  ['chek', 'did you mean "check"?'],
  ['check hearts --gmes 3', 'did you mean "--games"?'],
  ['check harts', 'did you mean "hearts"?'],
  ['check examples/games/aution.ts', 'did you mean "auction.ts"?'],
  ['check hearts --option taget=3', 'did you mean "target"?'],
  ['check hearts --option target', 'KEY=VALUE'],
  ['check idiot --preset shithed', 'shithead'],
  ['check hearts --players 9', 'not 9'],
  ['check hearts --json=yes', 'takes no value'],
  ['check', 'Name a game'],
  ['simulate hearts spades', '"spades" is too many'],
  ['simulate idiot --bots quick,strnog', 'did you mean "strong"?'],
  ['simulate idiot --bots quick,quick --players 3', 'each of 3 seats'],
  ['train hearts --seconds soon', 'takes a number'],
  ['train hearts --out package.json', 'not a model of hearts'],
  ['train hearts --out no/such/folder.json', 'no such file or folder'],
  ['words hearts', '--locale fr'],
  ['words hearts --locale french', 'such as fr'],
  ['words hearts --locale fr --out package.json', 'not a translation'],
  ['build --out src', 'left alone'],
  ['build --out README.md', 'not a folder'],
  ['new', 'Name a folder'],
  ['new src', 'not an empty folder'],
  ['dev hearts --port 70000', 'from 0 to 65535'],
  ['dev hearts --save a.json --seed 1', 'the save decides it'],
])('refuses "%s" with 2, in one line', async (line, cause) => {
  const { status, stdout, stderr } = await call(...line.split(' '));
  expect([status, stdout, stderr]).toEqual([2, '', expect.stringContaining(cause)]);
  expect(stderr).toMatch(/^\P{C}+\n$/u);
});

it('tells its version', async () => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(await call('--version')).toEqual({ status: 0, stdout: `${version}\n`, stderr: '' });
});

it.each(Object.entries(COMMANDS))(
  'has each flag of %s in its help and in the manual',
  async (name, { flags }) => {
    const texts = [(await call(name, '--help')).stdout, readFileSync('docs/command.md', 'utf8')];
    const missing = Object.keys(flags).filter(
      (flag) => !texts.every((text) => text.includes(`--${flag}`)),
    );
    expect(missing).toEqual([]);
  },
);
