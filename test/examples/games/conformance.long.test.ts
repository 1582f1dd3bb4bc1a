import { createGame, playGame, randomBot, searchBot } from 'cardtable';
import { quickBot } from 'cardtable/kit';
import { checkRules } from 'cardtable/testing';
import { describe, expect, it } from 'vitest';
import { rebuildZones, tidied } from '../../kit/sandbox.js';
import { KIT_GAMES } from './all.js';

describe.each(KIT_GAMES)('$id', ({ rules }) => {
  const { min, max } = rules.players;

  it.each([...new Set([min, max])])('conforms with %i players', (players) => {
    expect(checkRules(rules, { players, games: 2 }).skipped).toEqual(
      rules.quickMove ? [] : ['quick-moves'],
    );
  });

  it("rebuilds each reader's zones from its events, across rounds", async () => {
    const game = createGame(rules, { players: min, seed: 1 });
    const { zones } = rules.definition;
    await playGame(game, Array(min).fill(randomBot), {
      maxMoves: 250,
      onMove() {
        for (const reader of [0, null])
          expect(rebuildZones(game.events(reader), reader, zones)).toEqual(
            tidied(game.view(reader), zones),
          );
      },
    });
    expect(game.moveCount).toBeGreaterThan(0);
  });

  it('is played by search and by quickBot', async () => {
    const game = createGame(rules, { players: min, seed: 2 });
    const bots = [searchBot(rules, { iterations: 4 }), ...Array(min - 1).fill(quickBot(rules))];
    const result = await playGame(game, bots, { maxMoves: 30 });
    expect(result !== null || game.moveCount === 30).toBe(true);
  });
});
