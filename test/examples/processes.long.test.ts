// What only a real process can show: exit codes, pipes, threads and a full disk.
import { execFile, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, it, onTestFinished } from 'vitest';
import { nodeArguments, runExample } from '../support/run-example.js';

it('plays a game at the terminal, and exits with 1 for a mistake', () => {
  expect(runExample('terminal', ['--seed', '1'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Game over'),
  });
  expect(runExample('terminal', ['--players', '11'])).toMatchObject({ status: 1, stdout: '' });
});

it('exits when its reader has gone', async () => {
  // Left to itself, this match would take hours.
  const flags = '--game mau-mau-match --option limit=100000 --auto --bot strong --players 10';
  const child = spawn(process.execPath, nodeArguments('terminal', flags.split(' ')));
  onTestFinished(() => void child.kill());
  await once(child.stdout, 'data');
  child.stdout.destroy();
  expect(await once(child, 'exit')).toEqual([0, null]);
});

it('leaves the earlier save whole when a new one cannot be written to its end', () => {
  const folder = mkdtempSync(join(tmpdir(), 'cardtable-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'game.json');
  writeFileSync(file, 'the earlier save');
  const program = `
    import { createGame } from 'cardtable';
    import { idiot } from 'cardtable/idiot';
    import { writeSave } from './examples/terminal/save-file.ts';
    writeSave(process.argv[1], createGame(idiot, { players: 2, seed: 'x'.repeat(5_000_000) }));`;
  // A limit on the size of files stands in for the full disk: the write fails part of the way through.
  const script = 'ulimit -f 2000; "$0" --import tsx --input-type=module -e "$1" "$2"';
  const { stderr } = spawnSync('sh', ['-c', script, process.execPath, program, file], {
    encoding: 'utf8',
  });
  expect(stderr).toContain('Cannot write');
  expect([readFileSync(file, 'utf8'), readdirSync(folder)]).toEqual([
    'the earlier save',
    ['game.json'],
  ]);
});

it('simulates to the same report with any number of workers', () => {
  const flags = [
    '--game',
    'mau-mau',
    '--bots',
    'quick,quick,random',
    '--games',
    '41',
    '--compare',
    'handSize=2',
  ];
  const { stdout } = runExample('simulate', flags);
  expect(stdout).toContain('41 games');
  expect(runExample('simulate', [...flags, '--workers', '3']).stdout).toBe(stdout);
});

it('hosts a game, and plays it to the end, with the server and its clients', async () => {
  const server = spawn(process.execPath, [
    '--import',
    'tsx',
    'examples/server/main.ts',
    '--game',
    'mau-mau',
    '--port',
    '0',
  ]);
  onTestFinished(() => void server.kill());
  const [url] = /ws:\S+/.exec(await once(server.stdout, 'data'));
  const client = (flag) =>
    promisify(execFile)(process.execPath, [
      '--import',
      'tsx',
      'examples/server/client.ts',
      '--url',
      url,
      flag,
    ]);
  for (const { stdout } of await Promise.all(['--auto', '--auto', '--watch'].map(client)))
    expect(stdout).toContain('Game over');
});
