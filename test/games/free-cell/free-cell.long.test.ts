import { createGame } from 'cardtable';
import { freeCell } from 'cardtable/games';
import { expect, it } from 'vitest';
import { times } from '../../support/helpers.js';
import { isSound } from '../patience.js';
import { playedOut, uncovered } from '../support.js';

const invariant = (position) =>
  isSound(position) && position.zones.cell.every((cards) => cards.length <= 1);

it('conforms, with every move made and every rule refusing', () => {
  const settings = [
    { invariant, games: 1 },
    { invariant, games: 1, options: { cells: 3, bySuit: true } },
    { invariant, games: 1, options: { deal: 1_000_000, cells: 2, autoHome: false } },
  ];
  expect(uncovered(freeCell, settings)).toEqual([]);
});

it('is won by the quick move more often than not', async () => {
  const games = await Promise.all(
    times(12, (n) => playedOut(freeCell, { options: { deal: n + 1 } })),
  );
  expect(games.filter(({ result }) => result.winners.length > 0).length).toBeGreaterThan(6);
});

it.each([{ deal: 11982 }, { deal: 2, autoHome: false }, { cells: 1 }, { bySuit: true }])(
  'is played out with %j, and never returns to a position',
  async (options) => {
    const { moves } = (await playedOut(freeCell, { seed: 1, options })).save();
    const game = createGame(freeCell, { seed: 1, options });
    const positions = moves.map(({ move }) => {
      const zones = JSON.stringify(game.position().zones);
      game.play(0, move);
      return zones;
    });
    expect(new Set(positions).size).toBe(moves.length);
  },
);
