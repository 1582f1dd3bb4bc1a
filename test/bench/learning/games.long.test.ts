import { randomBot, simulate } from 'cardtable';
import { checkRules } from 'cardtable/testing';
import { describe, expect, it } from 'vitest';
import { GAMES as KEPT_OUT } from './kept-out/index.js';
import { GAMES as TUNING } from './tuning/index.js';

for (const { rules, players, sensible } of [...TUNING, ...KEPT_OUT]) {
  describe(rules.id, () => {
    it('keeps the promises of a rule module', () => {
      expect(() => checkRules(rules, { players, games: 2, maxMoves: 500 })).not.toThrow();
    });

    it('has a sensible player that beats random ones', async () => {
      const bots = [sensible, ...Array.from({ length: players - 1 }, () => randomBot)];
      const report = await simulate(rules, { bots, games: 100, seed: 'proving', maxMoves: 500 });
      expect(report.endings).not.toHaveProperty('max-moves');
      expect(report.bots[0]?.interval[0]).toBeGreaterThan(1 / players);
    });
  });
}
