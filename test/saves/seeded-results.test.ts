import { expect, it } from 'vitest';
import { seededResults } from './seeded-results.js';
import released from './seeded-results.json';

it('gives the shuffles, numbers and two-bot reports that release 0.1.0 gave', async () => {
  expect(await seededResults()).toEqual(released);
});
