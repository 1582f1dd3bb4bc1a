import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { expect, inject, it } from 'vitest';

const tarball = inject('tarball');

it.each([
  ['publint', ['run', tarball, '--strict']],
  ['attw', [tarball]],
])('passes %s', (tool, args) => {
  const { status, stdout, stderr } = spawnSync('npx', [tool, ...args], { encoding: 'utf8' });
  expect(status, stdout + stderr).toBe(0);
});

it('is under 5 MB', () => {
  expect(statSync(tarball).size).toBeLessThan(5_000_000);
});
