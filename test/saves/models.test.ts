import { expect, it } from 'vitest';
import { featureHashes, movesOf } from './model-moves.js';
import features from './models/features.format-1.json';
import stored from './models/oh-hell.format-1.json';

it('makes the same moves with a stored model of format 1', async () => {
  expect(await movesOf(stored.model)).toEqual(stored.moves);
});

it('gives the features of format 1 the same keys', () => {
  expect(featureHashes(Object.keys(features))).toEqual(features);
});
