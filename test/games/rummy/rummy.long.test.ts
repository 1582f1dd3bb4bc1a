import { createGame } from 'cardtable';
import { rummy } from 'cardtable/games';
import { expect, it } from 'vitest';
import { after } from '../../support/helpers.js';
import { hasEachCardOnce, take } from '../melds/support.js';
import { lastScores, playedOut, uncovered } from '../support.js';

const LADDER = 'A 2 3 4 5 6 7 8 9 10 J Q K A'.split(' ');

function isMeld(cards, aceHigh) {
  const ranks = cards.map((code) => code.slice(0, -1));
  const ladder = aceHigh ? LADDER : LADDER.slice(0, -1);
  const startsAt = (at) =>
    ranks.every((rank) => ladder.slice(at, at + ranks.length).includes(rank));
  const isRun =
    new Set(cards.map((code) => code.at(-1))).size === 1 && [...ladder.keys()].some(startsAt);
  return cards.length >= 3 && (isRun || new Set(ranks).size === 1);
}

it('conforms at every size of table, with every move made and every rule refusing', () => {
  const settings = [
    [2, {}],
    [3, { aceHigh: true, turnovers: 0 }],
    [4, { meldFirst: true }],
    [5, { aceHigh: true, meldFirst: true, turnovers: 3 }],
    [6, { turnovers: 2 }],
  ].map(([players, options]) => ({
    players,
    games: 1,
    options: { target: 20, ...options },
    invariant: (position) =>
      hasEachCardOnce(position) &&
      position.zones.meld.every((cards) => cards.length === 0 || isMeld(cards, options.aceHigh)),
  }));
  expect(uncovered(rummy, settings)).toEqual([]);
});

it.each([2, 3, 4, 5, 6])('is played to the target by the quick move, for %i', async (players) => {
  const options = { aceHigh: players % 2 === 1, meldFirst: players > 4 };
  const game = await playedOut(rummy, { players, seed: 1, options });
  expect(Math.max(...game.result.scores)).toBeGreaterThanOrEqual(100);
});

it('blocks a round at 200 discards, if nobody draws from the stock', () => {
  const game = createGame(rummy, { players: 3, seed: 1 });
  let discards = 0;
  for (; !lastScores(game); discards++) {
    after(game, take('discards'));
    after(
      game,
      game.legalMoves(game.turn).find(({ type }) => type === 'discard'),
    );
  }
  expect(discards).toBe(200);
});
