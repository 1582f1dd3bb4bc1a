import { Deck, RANKS, createGame, playGame } from 'cardtable';
import { mauMau, mauMauBot, mauMauMatch } from 'cardtable/mau-mau';
import { describe, expect, it } from 'vitest';
import { times } from '../../support/helpers.js';
import { randomMatchSettings, randomMauMauSettings } from './settings.js';
import { PRESETS } from './table.js';

async function expectCleanFinish(rules, settings) {
  const game = createGame(rules, settings);
  const bot = (input) => {
    const move = mauMauBot(input);
    if (input.view.calls.includes('forgotten')) expect.unreachable('The bot forgot a call.');
    if (!input.legalMoves.includes(move)) expect.unreachable('The bot chose an unlisted move.');
    return move;
  };
  const result = await playGame(game, Array(game.players).fill(bot), { maxMoves: 50_000 });
  expect(result, `seed ${settings.seed}`).not.toBeNull();
  const { stock, pile, hands } = game.position();
  const pack = Deck.standard({
    packs: game.options.packs,
    ranks: RANKS.slice(-game.options.packSize / 4),
  });
  expect([stock, pile, hands].flat(2).sort().join()).toBe(pack.codes.sort().join());
}

describe.each([
  [mauMau, randomMauMauSettings],
  [mauMauMatch, randomMatchSettings],
])('$id', (rules, randomSettings) => {
  it.each(PRESETS)('is finished 1,000 times under %s, with every card there', async (preset) => {
    for (let seed = 0; seed < 1000; seed++) {
      await expectCleanFinish(rules, { players: 2 + (seed % 3), seed, options: { preset } });
    }
  });

  it('is finished under random options', async () => {
    for (const settings of times(300, randomSettings)) await expectCleanFinish(rules, settings);
  });
});
