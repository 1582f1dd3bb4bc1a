// One game of each preset. The long tests play many more, and under random options.
import { checkRules } from 'cardtable/testing';
import { describe, expect, it } from 'vitest';
import { GAMES } from '../support/games.js';

describe.each(GAMES)('$id', ({ rules, presets }) => {
  it.each(presets)('conforms under %s', (preset) => {
    const options = { preset, ...('limit' in rules.options.defaults && { limit: 10 }) };
    expect(checkRules(rules, { players: 2, options, games: 1, seed: 'quick' }).skipped).toEqual([]);
  });
});
