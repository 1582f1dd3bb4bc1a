import { checkRules } from 'cardtable/testing';
import { describe, expect, it } from 'vitest';
import { GAMES } from '../support/games.js';
import { times } from '../support/helpers.js';

describe.each(GAMES)('$id', ({ rules, presets, randomSettings }) => {
  it.each(presets)('conforms under %s', (preset) => {
    for (const players of new Set([2, Math.min(4, rules.players.max)])) {
      expect(checkRules(rules, { players, options: { preset }, games: 3 }).skipped).toEqual([]);
    }
  });

  it.each(times(25, randomSettings))('conforms under random options $seed', (settings) => {
    expect(checkRules(rules, { ...settings, games: 1 }).skipped).toEqual([]);
  });
});
