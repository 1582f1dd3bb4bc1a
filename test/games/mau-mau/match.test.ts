import { createGame, createHost } from 'cardtable';
import { mauMauMatch } from 'cardtable/mau-mau';
import { expect, it } from 'vitest';
import { after, refusal } from '../../support/helpers.js';
import { DRAW, PASS, handSizes, play, table } from './table.js';

/** Seat 0 is about to win. Each other seat holds ten points. */
const matchPoint = (rest = {}, options = {}) =>
  table({ hands: ['4H', 'KD', 'KS', 'KC'], pile: '9H', ...rest }, options, mauMauMatch);

it('deals the next round at once, from the next dealer, with nothing carried over', () => {
  const game = after(
    matchPoint({
      hands: ['JH', 'KD', 'KS', 'KC'],
      direction: -1,
      calls: ['last', 'last', null, null],
    }),
    play('JH', { suit: 'clubs' }),
  );
  expect(game.position()).toMatchObject({
    rounds: [[-20, 20, 20, 20]],
    dealer: 1,
    turn: 2,
    wish: null,
    direction: 1,
    multiplier: 1,
    calls: [null, null, null, null],
  });
  expect([handSizes(game), game.result, game.options.dealer]).toEqual([[6, 6, 6, 6], null, 0]);
  expect(
    game
      .events(0)
      .map((event) => event.type)
      .slice(0, 5),
  ).toEqual(['cards', 'wish', 'round-end', 'round', 'shuffle']);
});

it('sends off a seat above the limit, but not one at it, and plays on round it', () => {
  const game = after(matchPoint({ rounds: [[0, 72, 71, 0]] }), play('4H'));
  expect([handSizes(game), game.position().dealer, game.turn]).toEqual([[6, 0, 6, 6], 2, 3]);
  expect(game.events(0).find((event) => event.type === 'cut').seat).toBe(0);
  expect(after(game, DRAW, PASS, DRAW, PASS).turn).toBe(2);
});

it('is blocked when the seats still in have all passed', () => {
  const game = after(
    matchPoint({ hands: ['KD', '', '2S', ''], stock: '', rounds: [[0, 90, 0, 90]] }),
    PASS,
    PASS,
  );
  expect(game.position().rounds[1]).toEqual([10, null, 2, null]);
});

it('ranks by how long a seat lasted, then by fewest points', () => {
  const game = after(
    matchPoint({ hands: ['4H', 'KD', 'KS', ''], rounds: [[50, 80, 75, 82]] }),
    play('4H'),
  );
  expect(game.result).toEqual({
    reason: 'finished',
    winners: [0],
    ranking: [[0], [2], [1], [3]],
    scores: [40, 90, 85, 82],
  });
  expect(game.events(0).at(-1)).toMatchObject({ type: 'end' });
  expect(createGame(mauMauMatch, { players: 4, position: game.position() }).result).toEqual(
    game.result,
  );
});

it('ends even if the last seats all leave together', () => {
  expect(after(matchPoint({}, { limit: 5, winnerPoints: 20 }), play('4H')).result.ranking).toEqual([
    [1, 2, 3],
    [0],
  ]);
});

it.each([
  [{ rounds: [[0, 0, 0]] }, 'rounds[0]'],
  [{ rounds: [[0, 0, 0, null]] }, 'rounds[0]'],
  [{ rounds: [[0, 0, 0, 90]] }, 'hands[3]'],
  [{ rounds: [[0, 90, 90, 90]] }, 'rounds'],
  [{ hands: ['4H', 'KD', 'KS', ''] }, 'rounds'],
  [{ dealer: 4 }, 'dealer'],
])('refuses a position with %j', (change, place) => {
  expect(refusal(() => matchPoint(change)).message).toContain(`position.${place} `);
});

it('refuses points with which it could never end', () => {
  const points = Object.fromEntries('7 8 9 10 J Q K A'.split(' ').map((rank) => [rank, 0]));
  expect(
    refusal(() => createGame(mauMauMatch, { players: 2, options: { preset: 'prsi', points } }))
      .code,
  ).toBe('invalid-options');
});

it('shares the finished rounds among its views and snapshots, and leaves earlier views as they were', () => {
  const game = matchPoint({ rounds: [[0, 1, 2, 3]] });
  const before = game.view(0).rounds;
  const { rounds } = after(game, play('4H')).view(0);
  expect([before, rounds]).toEqual([
    [[0, 1, 2, 3]],
    [
      [0, 1, 2, 3],
      [-10, 10, 10, 10],
    ],
  ]);
  expect(rounds[0]).toBe(before[0]);
  expect([rounds, ...rounds].every(Object.isFrozen)).toBe(true);

  const host = createHost(after(game, DRAW));
  for (const view of [game.view(1), host.connect(null).snapshot.view])
    expect(view.rounds).toBe(rounds);
  host.close();
});
