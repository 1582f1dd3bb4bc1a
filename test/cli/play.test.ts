import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createGame, playGame, searchBot } from 'cardtable';
import { cleaver, cleaverBot } from 'cardtable/cleaver';
import { hearts } from 'cardtable/games';
import { idiot, idiotBot } from 'cardtable/idiot';
import { learnedBot } from 'cardtable/learn';
import { models } from 'cardtable/models';
import { afterAll, expect, it } from 'vitest';
import { botOf } from '../../src/cli/games/bots.js';
import { loadOurs } from '../../src/cli/games/find-games.js';
import { call } from './support/in-process.js';

const folder = mkdtempSync(join(tmpdir(), 'cardtable-'));
afterAll(() => rmSync(folder, { recursive: true }));

const start = (...flags) => call('play', '--game', 'idiot', ...flags);

it('plays a whole game without a terminal, the same for the same seed', async () => {
  const { status, stdout } = await start('--seed', 'friday', '--players', '3');
  expect([status, stdout]).toEqual([0, expect.stringContaining('Game over')]);
  expect((await start('--seed', 'friday', '--players', '3', '--auto')).stdout).toBe(stdout);
  expect((await start('--seed', 'monday', '--players', '3')).stdout.slice(40)).not.toBe(
    stdout.slice(40),
  );
});

it.each(['cleaver', 'mau-mau', 'mau-mau-match', 'euchre', 'klondike'])(
  'plays %s to the end',
  async (game) => {
    expect(await start('--game', game, '--seed', '1')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('Game over'),
    });
  },
);

it.each(['easy', 'normal', 'random', 'quick'])('plays a round of Hearts as %s', async (bot) => {
  expect(await start('--game', 'hearts', '--option', 'target=1', '--bot', bot)).toEqual({
    status: 0,
    stdout: expect.stringContaining('Game over'),
    stderr: '',
  });
});

it.each([
  ['hearts', 'easy', async () => learnedBot(hearts, await models.hearts(), { level: 'easy' })],
  ['hearts', 'normal', async () => learnedBot(hearts, await models.hearts())],
  ['hearts', 'strong', async () => learnedBot(hearts, await models.hearts(), { level: 'strong' })],
  ['cleaver', 'normal', () => cleaverBot],
  ['cleaver', 'strong', () => searchBot(cleaver)],
])('has a bot for %s at %s that replays', async (id, level, makeExpected) => {
  const [found] = await loadOurs(id);
  async function firstMoves(bot) {
    const game = createGame(found.rules, { seed: 'friday' });
    await playGame(game, Array(game.players).fill(bot), { maxMoves: 2 });
    return game.moves;
  }
  const bot = await botOf(found, level, true);
  expect(await firstMoves(bot)).toEqual(await firstMoves(await makeExpected()));
});

it.each(['utf8', 'utf16le'])(
  'resumes a save kept as %s, and ends as it would have',
  async (encoding) => {
    const game = createGame(idiot, { players: 2, seed: 'friday' });
    await playGame(game, [idiotBot, idiotBot], { maxMoves: 10 });
    const file = join(folder, 'game.json');
    writeFileSync(file, `\ufeff${JSON.stringify(game.save())}`, encoding);
    const fromMove11 = ({ stdout }) => stdout.split('  11. ')[1];
    expect(fromMove11(await start('--load', file))).toContain(
      fromMove11(await start('--seed', 'friday')),
    );
  },
);

it.each([
  [['--players', 'many'], 'many'],
  [['--players', '11'], 'from 2 to 10'],
  [['--game', '\u001b[2Jpoker'], 'poker'],
  [['--preset', 'nope'], 'shithead'],
  [['--option', 'packs=3'], 'packs'],
  [['--seed', '-x'], '--seed=-VALUE'],
  [['--players', '-2'], 'whole number'],
  [['--colour'], '--colour'],
  [['--game', './missing.ts'], 'no file'],
  [['--bot', 'genius'], 'easy, normal, strong'],
  [['--load', 'missing.json'], 'no such file'],
  [['--load', 'README.md'], 'not JSON'],
  [['--load', 'a.json', '--seed', '1'], '--seed'],
])('refuses %j in one clean line', async (flags, cause) => {
  const { status, stdout, stderr } = await start(...flags);
  expect([status, stdout, stderr]).toEqual([2, '', expect.stringContaining(cause)]);
  expect(stderr).toMatch(/^\P{C}+\n$/u);
});

it('lists its flags', async () => {
  expect(await start('--help')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('--load FILE'),
  });
});

it('takes a negative seed', async () => {
  const { status, stdout } = await start('--seed', '-5');
  expect([status, stdout]).toEqual([0, (await start('--seed=-5')).stdout]);
  expect(stdout).toContain('seed "-5"');
});
