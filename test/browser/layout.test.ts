// Measures the felt of every game, at every size. All is done on one page, in an element that has the size.
import { catalogue } from 'cardtable/games';
import { expect, it } from 'vitest';
import { findFaults, rehearse } from './support/layout.js';
import { usePages } from './support/pages.js';

const { sitDownAgain } = usePages('blank');

const SIZES = [
  [320, 568],
  [390, 844],
  [844, 390],
  [820, 1180],
  [1440, 900],
  [2560, 1440],
];

async function faultsOf(game, sizes = SIZES) {
  const page = await sitDownAgain('hearts');
  const faults = [];
  for (const moment of await page.evaluate(rehearse, game))
    for (const size of sizes) {
      await page.evaluate((shown) => window.show(...shown), [moment, ...size]);
      for (const fault of await page.evaluate(findFaults))
        faults.push(`${moment}, ${size.join('×')}: ${fault}`);
    }
  return faults;
}

it.each(
  catalogue.flatMap(({ id, players: { min, max } }) =>
    [...new Set([min, Math.min(9, max)])].map((players) => ({ id, players })),
  ),
)('shows all of $id for $players', async (game) => {
  expect(await faultsOf(game)).toEqual([]);
});
