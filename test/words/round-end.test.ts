// What a table of a Mau Mau match draws behind the sheet of a round, when the next has been dealt already.
import { createGame, createRandom } from 'cardtable';
import { mauMau, mauMauMatch } from 'cardtable/mau-mau';
import { expect, it } from 'vitest';
import { mauMauLook as look } from '../../src/games/mau-mau/look.js';
import { randomMatchHouseRules } from '../games/mau-mau/settings.js';
import { times } from '../support/helpers.js';
import { sceneOf } from '../support/scenes.js';

const snapshotOf = (game) => ({ ...sceneOf(game, 0), legalMoves: [] });

function roundEndBetween(before, after) {
  const end = after.events.findLast(({ type }) => type === 'round-end') ?? after.events.at(-1);
  return look.roundEnd(end, after, look.words, before);
}

function layoutAfter(move, position, options = {}) {
  const game = createGame(mauMauMatch, {
    players: position.hands.length,
    options,
    position,
    seed: 'sheet',
  });
  const before = snapshotOf(game);
  game.play(0, move);
  const after = snapshotOf(game);
  return look.draw({ ...after, view: roundEndBetween(before, after).view, picked: [] }, look.words);
}

const codesIn = ({ cards }) => cards.map(({ code }) => code);

it('shows the new totals beside the round that ended, with its penalty drawn', () => {
  const { seats, signs, middle } = layoutAfter(
    { type: 'play', card: '7H' },
    {
      hands: [['7H'], ['9D'], ['KD'], []],
      pile: ['7S'],
      stock: ['5C', '2C', '3C', '4C', '6C'],
      penalty: 2,
      calls: ['last', 'last', 'last', null],
      rounds: [[5, -10, 20, 90]],
    },
  );
  // The winner scores −10. The next seat draws 6, 4, 3 and 2 to its 9. No call outlasts the round.
  expect(seats.map(({ notes }) => notes)).toEqual([
    ['-5 of 81'],
    ['14 of 81'],
    ['30 of 81'],
    ['90 of 81'],
  ]);
  expect(seats.map(({ zones }) => zones[0].cards.length)).toEqual([0, 5, 1, 0]);
  expect(seats.map(({ out }) => out)).toEqual([false, false, false, true]);
  expect(seats.filter(({ mustMove }) => mustMove)).toEqual([]);
  expect(signs).toEqual(['Round 2']);
  expect(middle[0].map(codesIn)).toEqual([['??'], ['7S', '7H']]);
});

it('shows no wish once the round is won', () => {
  const position = { hands: [['4H'], ['9D']], pile: ['JS'], wish: 'hearts', calls: ['last', null] };
  const { signs, suit } = layoutAfter({ type: 'play', card: '4H' }, position);
  expect([signs, suit]).toEqual([['Round 1'], undefined]);
});

it('needs no other view for a lone round', () => {
  const position = { hands: [['4S'], ['9D']], pile: ['6S'], calls: ['last', null] };
  const game = createGame(mauMau, { players: 2, position });
  const before = snapshotOf(game);
  game.play(0, { type: 'play', card: '4S' });
  const { scores, view } = roundEndBetween(before, snapshotOf(game));
  expect([scores, view]).toEqual([[-10, 9], undefined]);
});

// A match that ends with a round keeps that round on the table, so its view is the one to expect.
it.each(times(12, (seed) => seed))(
  'gives the view of a match that ends there, with seed %i',
  (seed) => {
    const settings = randomMatchHouseRules(seed);
    const [ending, goingOn] = [2, 3].map((maxRounds) =>
      createGame(mauMauMatch, {
        ...settings,
        options: { ...settings.options, limit: 10_000, maxRounds },
      }),
    );
    const random = createRandom(seed);
    const start = snapshotOf(goingOn);
    while (!ending.result) {
      const { turn } = ending;
      const moves = ending.legalMoves(turn);
      const move = moves.find(({ type }) => type === 'play') ?? random.pick(moves);
      for (const game of [ending, goingOn]) game.play(turn, move);
    }
    const after = snapshotOf(goingOn);
    goingOn.undo();

    const { options, passes, multiplier, moveCount, skip, hands, ...expected } = ending.view(0);
    const sorted = (all) => all.map((hand) => hand.toSorted());
    // A player who was away since the start gets all the moves at once, and one who reloads has no snapshot from before.
    for (const before of [snapshotOf(goingOn), start, undefined]) {
      const { view } = roundEndBetween(before, after);
      expect(view).toMatchObject(expected);
      expect(sorted(view.hands)).toEqual(sorted(hands));
    }
  },
);
