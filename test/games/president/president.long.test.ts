import { president } from 'cardtable/games';
import { expect, it } from 'vitest';
import { playedOut, uncovered } from '../support.js';

function invariant({ zones }) {
  const cards = Object.values(zones).flat(2);
  const ranksToBeat = new Set(zones.toBeat.map((code) => code.slice(0, -1)));
  return cards.length === 52 && new Set(cards).size === 52 && ranksToBeat.size <= 1;
}

const TABLES = [
  [3, { twoClears: true }],
  [4, {}],
  [5, { equalRank: 'skips', passIsFinal: true, exchange: 1 }],
  [6, { equalRank: 'allowed', passIsFinal: true, exchange: 0 }],
  [7, { equalRank: 'skips', twoClears: true }],
];

it('conforms, with every move made and every rule refusing', () => {
  const settings = TABLES.map(([players, options]) => ({
    players,
    options: { ...options, target: 3 },
    games: 1,
    invariant,
  }));
  expect(uncovered(president, settings)).toEqual([]);
});

it.each(TABLES)('is played out by the quick move, for %i with %j', async (players, options) => {
  const { result } = await playedOut(president, { seed: 1, players, options });
  expect(Math.max(...result.scores)).toBeGreaterThanOrEqual(11);
});
