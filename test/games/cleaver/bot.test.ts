import { playGame } from 'cardtable';
import { cleaverBot } from 'cardtable/cleaver';
import { expect, it } from 'vitest';
import { table } from './table.js';

async function chosenCell(diagram, hand) {
  const game = table(diagram, hand, {
    stocks: [
      ['AS', 'AC'],
      ['AH', 'AD'],
    ],
  });
  await playGame(game, [cleaverBot, cleaverBot], { maxMoves: 1 });
  return game.save().moves[0].move.cell;
}

it('captures', async () => {
  expect(await chosenCell('. . .  2S . 3S  . . .', 'KS')).toBe('c3');
});

it('builds towards a line', async () => {
  expect(await chosenCell('2S . .  . . .  . . .', 'KS')).toMatch(/c4|b3|c3/);
});

it("blocks the other seat's line", async () => {
  expect(await chosenCell('2H . 3H  . . .  . . .', 'KS')).toBe('c4');
});
