import { Card, createGame, playGame } from 'cardtable';
import { cleaver, cleaverBot } from 'cardtable/cleaver';
import { expect, it } from 'vitest';
import { times } from '../../support/helpers.js';
import { randomCleaverSettings } from './table.js';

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
