import { createRandom, fisherYates, randomSwaps, riffle } from 'cardtable';
import { expect, it } from 'vitest';
import { expectMean, refusal, times } from '../support/helpers.js';

function shuffles(shuffler, size, count) {
  const random = createRandom('shuffles');
  return times(count, () => {
    const items = times(size, (index) => index);
    shuffler(items, random);
    return items;
  });
}

it('Fisher–Yates reaches all 120 orders of five cards evenly', () => {
  const counts = new Map();
  for (const order of shuffles(fisherYates, 5, 60_000))
    counts.set(`${order}`, (counts.get(`${order}`) ?? 0) + 1);
  expect(counts.size).toBe(120);
  const chiSquare = [...counts.values()].reduce((sum, count) => sum + (count - 500) ** 2 / 500, 0);
  // The 99.9th percentile for 119 degrees of freedom.
  expect(chiSquare).toBeLessThan(172.4);
});

it.each([
  [52, 0],
  [52, 10],
  [52, 50],
  [52, 1000],
  [3, 1],
])('of %i cards, %i swaps leave 1 + (n−1)(1−2/n)^k in place', (n, k) => {
  const inPlace = shuffles(randomSwaps(k), n, 3000).map(
    (order) => order.filter((card, place) => card === place).length,
  );
  expectMean(inPlace, 1 + (n - 1) * (1 - 2 / n) ** k);
});

it.each([
  [1, 2],
  [3, 7.949],
  [5, 19.605],
  [7, 24.71],
])('%i riffles give %d rising sequences', (count, expected) => {
  const risingSequences = (order) =>
    1 + order.filter((card, place) => card > 0 && order.indexOf(card - 1) > place).length;
  expectMean(shuffles(riffle(count), 52, 4000).map(risingSequences), expected);
});

it.each([fisherYates, randomSwaps(5), riffle(2)])('keeps every item, however few', (shuffler) => {
  for (const size of [0, 1, 2, 9])
    expect(shuffles(shuffler, size, 1)[0].sort()).toEqual(times(size, (i) => i));
});

it('refuses a count that is not a whole number', () => {
  expect([() => riffle(-1), () => randomSwaps(NaN)].map((make) => refusal(make).code)).toEqual([
    'invalid-options',
    'invalid-options',
  ]);
});
