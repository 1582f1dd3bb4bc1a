import { durak } from 'cardtable/games';
import { expect, it } from 'vitest';
import { playedOut, uncovered } from '../support.js';

const invariantFor =
  (packSize = 36) =>
  ({ zones, vars }) => {
    const cards = Object.values(zones).flat(2);
    const isConserved = cards.length === packSize && new Set(cards).size === packSize;
    const isPaired = zones.defence.every(({ length }, slot) => length <= zones.attack[slot].length);
    return isConserved && isPaired && zones.attack.flat().length <= vars.limit;
  };

const TABLES = [
  [2, {}],
  [2, { transfer: true, packSize: 24 }],
  [3, { transfer: true, fiveFirst: true }],
  [4, { transfer: true, packSize: 24 }],
  [5, { neighboursOnly: true, packSize: 52 }],
  [6, { transfer: true, neighboursOnly: true }],
];

it('conforms, with every move made and every rule refusing', () => {
  const settings = TABLES.map(([players, options]) => ({
    players,
    options,
    games: 1,
    invariant: invariantFor(options.packSize),
  }));
  expect(uncovered(durak, settings)).toEqual([]);
});

it.each(TABLES)('is played out by the quick move, for %i with %j', async (players, options) => {
  const { result } = await playedOut(durak, { seed: 1, players, options });
  expect(result.winners.length).toBeGreaterThanOrEqual(players - 1);
});
