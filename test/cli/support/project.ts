// The built command, as a process in a folder of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { expect, onTestFinished } from 'vitest';

export const CLI = resolve('dist/cli.js');
export const SEVENS = readFileSync('test/cli/support/sevens.ts', 'utf8');

/** Sevens with one piece of its text changed. */
export function sevensWith(before, after) {
  expect(SEVENS).toContain(before);
  return SEVENS.replace(before, after);
}

/** The place of the first line that has this text, as the command names it. */
export const placeOf = (code, text) =>
  `sevens.ts:${code.split('\n').findIndex((line) => line.includes(text)) + 1}`;

/** Starts a program, which ends with the test at the latest. */
export function launch(program, args, options) {
  const child = spawn(program, args, options);
  const output = { stdout: '', stderr: '' };
  for (const name of Object.keys(output))
    child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
  const ended = once(child, 'close').then(([status]) => ({ status, ...output }));
  onTestFinished(() => (child.kill('SIGKILL'), ended));

  /** Resolves to the first match in what it prints. */
  async function said(pattern) {
    const find = () => pattern.exec(output.stdout + output.stderr)?.[0];
    await expect.poll(() => find() ?? output, { timeout: 60_000 }).toBeTypeOf('string');
    return find();
  }
  return { child, ended, said };
}

export function projectIn(folder, cli = CLI) {
  const start = (args, env = {}) =>
    launch(process.execPath, [cli, ...args], {
      cwd: folder,
      env: { ...process.env, NODE_ENV: undefined, ...env },
    });
  return {
    folder,
    start,
    run: (...args) => start(args).ended,
    read: (name) => readFileSync(join(folder, name), 'utf8'),
    list: (name = '') => readdirSync(join(folder, name)),
    write(name, content) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), content);
    },
  };
}

/** Its path has spaces. */
export function project(code = SEVENS) {
  const made = projectIn(mkdtempSync(join(tmpdir(), 'card table ')));
  onTestFinished(() => rmSync(made.folder, { recursive: true }));
  made.write('package.json', '{ "type": "module", "cardtable": "sevens.ts" }');
  made.write('sevens.ts', code);
  return made;
}
