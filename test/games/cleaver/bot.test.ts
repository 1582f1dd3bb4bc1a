import { Card, createGame, playGame } from 'cardtable';
import { cleaver, cleaverBot } from 'cardtable/cleaver';
import { expect, it } from 'vitest';
import { times } from '../../support/helpers.js';
import { randomCleaverSettings, table } from './table.js';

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

it.each([
  ['cleaver', (seed) => ({ seed })],
  ['barricades', (seed) => ({ seed, options: { preset: 'barricades' } })],
  ['seer', (seed) => ({ seed, options: { preset: 'seer' } })],
  ['two cards', (seed) => ({ seed, options: { handSize: 2 } })],
  ['random options', randomCleaverSettings],
])('finishes 1,000 games of %s with all 52 cards there', async (_, settingsOf) => {
  const pack = Card.all
    .map((card) => card.code)
    .sort()
    .join();
  for (const settings of times(1000, settingsOf)) {
    const game = createGame(cleaver, settings);
    await playGame(game, [cleaverBot, cleaverBot]);
    const { board, locked, stocks, hands, captured } = game.position();
    expect(
      [Object.values(board), Object.values(locked), stocks, hands, captured].flat(2).sort().join(),
    ).toBe(pack);
  }
});
