import { expect, it } from 'vitest';
import { GAME_BUNDLES, bundle, kitBundle, tableBundle } from '../support/bundle.js';

it.each(Object.keys(GAME_BUNDLES))(
  'keeps the engine, playGame and %s with its bot within 26 kB',
  (game) => {
    expect(bundle('createGame, playGame', game).gzipped).toBeLessThanOrEqual(26_000);
  },
);

it('gives a deck with no engine, no schema library and no game', () => {
  const { text: whole } = bundle('createGame, playGame', 'idiot');
  const { text: deck } = bundle('Deck, createRandom');
  for (const trace of ['legalMoves', 'game-over', '~standard', 'shithead']) {
    expect([whole.includes(trace), deck.includes(trace)], trace).toEqual([true, false]);
  }
});

it('keeps the engine, playGame, the kit and Hearts within 34 kB', () => {
  expect(kitBundle().gzipped).toBeLessThanOrEqual(34_000);
});

it('keeps Hearts with a host, search and the table within 68 kB', () => {
  expect(tableBundle().gzipped).toBeLessThanOrEqual(68_000);
});
