import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createGame, playGame } from 'cardtable';
import { idiot, idiotBot } from 'cardtable/idiot';
import { afterAll, expect, it } from 'vitest';
import { runExample } from '../support/run-example.js';

const folder = mkdtempSync(join(tmpdir(), 'cardtable-'));
afterAll(() => rmSync(folder, { recursive: true }));

const start = (...flags) => runExample('terminal', flags);

it('plays a whole game without a terminal, the same for the same seed', () => {
  const { status, stdout } = start('--seed', 'friday', '--players', '3');
  expect([status, stdout]).toEqual([0, expect.stringContaining('Game over')]);
  expect(start('--seed', 'friday', '--players', '3', '--auto').stdout).toBe(stdout);
  expect(start('--seed', 'monday', '--players', '3').stdout.slice(40)).not.toBe(stdout.slice(40));
});

it.each(['cleaver', 'mau-mau', 'mau-mau-match'])('plays %s to the end', (game) => {
  expect(start('--game', game, '--seed', '1')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Game over'),
  });
});

it.each(['utf8', 'utf16le'])(
  'resumes a save kept as %s, and ends as it would have',
  async (encoding) => {
    const game = createGame(idiot, { players: 2, seed: 'friday' });
    await playGame(game, [idiotBot, idiotBot], { maxMoves: 10 });
    const file = join(folder, 'game.json');
    writeFileSync(file, `\ufeff${JSON.stringify(game.save())}`, encoding);
    const fromMove11 = ({ stdout }) => stdout.split('  11. ')[1];
    expect(fromMove11(start('--load', file))).toContain(fromMove11(start('--seed', 'friday')));
  },
);

it.each([
  [['--players', 'many'], 'many'],
  [['--players', '11'], 'from 2 to 10'],
  [['--game', '\u001b[2Jpoker'], 'poker'],
  [['--preset', 'nope'], 'shithead'],
  [['--option', 'packs=3'], 'packs'],
  [['--colour'], '--colour'],
  [['--bot', 'genius'], 'strong'],
  [['--load', 'missing.json'], 'no such file'],
  [['--load', 'README.md'], 'not JSON'],
  [['--load', 'a.json', '--seed', '1'], '--seed'],
])('refuses %j in one clean line', (flags, cause) => {
  const { status, stdout, stderr } = start(...flags);
  expect([status, stdout, stderr]).toEqual([1, '', expect.stringContaining(cause)]);
  expect(stderr).toMatch(/^\P{C}+\n$/u);
});

it('lists its flags', () => {
  expect(start('--help')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('--load FILE'),
  });
});
