import { createGame, createRandom } from 'cardtable';
import { mauMau } from 'cardtable/mau-mau';
import { expect, it } from 'vitest';
import { codes } from '../../support/helpers.js';

const LATE = 100;

/** The first seat's chance and the second's, with the first to move on the 5♣. */
function chances(hands, moveCount = LATE) {
  const position = { hands: hands.map(codes), pile: ['5C'], stock: codes('2D 2H'), turn: 0 };
  const game = createGame(mauMau, { players: hands.length, position });
  const { options, players } = game;
  const state = mauMau.fromPosition(game.position(), { options, players, random: createRandom(0) });
  return [0, 1].map((seat) => mauMau.estimate(state, seat, moveCount));
}

it('favours the seat with far fewer cards, and gives the other the rest of the chance', () => {
  const [short, long] = chances(['3C 4C 6C', '3D 4H 6S 9D 10H KS 9S 10D']);
  expect(short).toBeGreaterThan(0.5);
  expect(short + long).toBeCloseTo(1);
});

it('values a wild card above a plain one', () => {
  expect(chances(['3C 4C JH', '3D 4D 6D'])[0]).toBeGreaterThan(
    chances(['3C 4C 9H', '3D 4D 6D'])[0],
  );
});

it.each([
  ['that has just begun', ['3C 4C 6C', '3D 4D 6D'], 0],
  ['in which a seat is nearly out', ['3C 4C 6C', '3D 4D'], LATE],
  ['for three', ['3C 4C 6C', '3D 4D 6D', '3H 4H 6H'], LATE],
])('lets a playout %s go on', (_, hands, moveCount) => {
  expect(chances(hands, moveCount)).toEqual([undefined, undefined]);
});
