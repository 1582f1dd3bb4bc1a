import { spawnSync } from 'node:child_process';
import { createGame, loadGame } from 'cardtable';
import { expect, it } from 'vitest';
import { refusal } from '../support/helpers.js';
import { highCard } from '../support/high-card.js';

function endlessGame(move, length) {
  const rules = { ...highCard, legalMoves: () => [move], apply() {} };
  const game = createGame(rules, { players: 2 });
  while (game.moveCount < length) game.play(0, game.legalMoves(0)[0]);
  return { rules, game };
}

it('saves and loads 500,000 moves, and refuses to save one more', () => {
  const { rules, game } = endlessGame({ type: 'keep', cards: ['AS'] }, 500_000);
  expect(loadGame(rules, JSON.stringify(game.save())).moveCount).toBe(500_000);
  game.play(0, game.legalMoves(0)[0]);
  expect(refusal(() => game.save())).toMatchObject({
    code: 'invalid-save',
    message: expect.stringContaining('500000 moves'),
  });
  expect(game.moveCount).toBe(500_001);
});

it.each([
  ['too long', { note: 'x'.repeat(1_000_000) }, 33, '32000000'],
  ['too large a move', { list: Array(100_001).fill(0) }, 1, 'save.moves[0].move'],
  ['not JSON', { bid: NaN }, 1, 'save.moves[0].move.bid'],
])('refuses to save what would not load: %s', (_, move, length, cause) => {
  expect(refusal(() => endlessGame(move, length).game.save()).message).toContain(cause);
});

it.each([
  ['brackets', `'['.repeat(30e6)`],
  ['empty moves', `'{"moves":[' + '{},'.repeat(10e6)`],
  ['lists of empty objects', `'[' + ('[' + '{},'.repeat(99_000) + '{}],').repeat(100) + '0]'`],
  ['the same, encoded twice', `JSON.stringify('[' + '{},'.repeat(10e6))`],
  [
    'objects with keys of their own',
    `'[' + Array.from({ length: 19 }, (_, i) => '[' + Array.from({ length: 1e5 }, (_, j) => '{"k' + (i * 1e5 + j) + '":0}') + ']') + ']'`,
  ],
])('refuses 30 million characters of %s within a heap of 512 MB', (_, text) => {
  const program = `
    import { loadGame } from 'cardtable';
    import { idiot } from 'cardtable/idiot';
    try { loadGame(idiot, ${text}); } catch (error) { console.log(error.code); }`;
  const flags = [
    '--max-old-space-size=512',
    '--import',
    'tsx',
    '--input-type=module',
    '-e',
    program,
  ];
  expect(spawnSync(process.execPath, flags, { encoding: 'utf8' }).stdout).toBe('invalid-save\n');
});
