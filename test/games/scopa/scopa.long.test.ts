import { scopa } from 'cardtable/games';
import { expect, it } from 'vitest';
import { playedOut, uncovered } from '../support.js';

const EVERY_EXTRA = { napola: true, reBello: true, aceTakesAll: true };

function invariant({ zones, totals }) {
  const cards = Object.values(zones).flat(2);
  const arePartnersLevel =
    totals.length < 4 || (totals[0] === totals[2] && totals[1] === totals[3]);
  return cards.length === 40 && new Set(cards).size === 40 && arePartnersLevel;
}

it.each([2, 3, 4])('conforms for %i, with every move made and every rule refusing', (players) => {
  const settings = [
    { invariant, players, games: 1 },
    { invariant, players, games: 1, options: { ...EVERY_EXTRA, target: 5 } },
  ];
  expect(uncovered(scopa, settings)).toEqual([]);
});

it.each([2, 3, 4])('is played to the target by the quick move for %i', async (players) => {
  const options = { ...EVERY_EXTRA, target: 31 };
  const { result } = await playedOut(scopa, { seed: 1, players, options });
  expect(Math.max(...result.scores)).toBeGreaterThanOrEqual(31);
  expect(result.winners).toHaveLength(players === 4 ? 2 : 1);
});
