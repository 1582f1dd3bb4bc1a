import { createGame, playGame, randomBot, searchBot, simulate } from 'cardtable';
import { idiot, idiotBot } from 'cardtable/idiot';
import { defineGame, quickBot } from 'cardtable/kit';
import { mauMau, mauMauBot } from 'cardtable/mau-mau';
import { describe, expect, it, vi } from 'vitest';
import { cheat } from '../../examples/games/cheat.js';
import { table as idiotTable } from '../games/idiot/table.js';
import { table as mauMauTable } from '../games/mau-mau/table.js';
import { inputFor } from '../support/helpers.js';

/** Seat 0 ends the game with nothing, unless another seat grabs the prize first. */
const snap = (prize, rest) =>
  defineGame({
    id: 'snap',
    players: 4,
    zones: {},
    setup() {},
    moves: (move) => ({
      stop: move.do((t) => t.end([0, 0, 0, 0], [])),
      grab: move
        .outOfTurn()
        .when((t, me) => me !== t.turn)
        .do((t, me) => t.end(t.seats.map((seat) => (seat === me ? prize : 0)))),
    }),
    ...rest,
  });
const withOutOfTurn = (outOfTurn) => Object.assign((input) => randomBot(input), { outOfTurn });
const eager = withOutOfTurn(randomBot);

it('tells a seat that must move from one that only may', () => {
  const mustMove = (game) => [0, 1, 2].map((seat) => game.mustMove(seat));
  expect(mustMove(createGame(snap(1)))).toEqual([true, false, false]);
  expect(mustMove(createGame(snap(1, { setup: (t) => t.waitFor([1, 2]) })))).toEqual([
    false,
    true,
    true,
  ]);
  const game = createGame(idiot, { players: 3 });
  game.play(1, game.legalMoves(1)[0]);
  expect(mustMove(game)).toEqual([true, false, true]);
});

describe('playGame', () => {
  it('asks nobody out of turn unless told to', async () => {
    const asked = vi.fn(randomBot);
    await playGame(createGame(snap(1)), Array(4).fill(withOutOfTurn(asked)));
    expect(asked).not.toHaveBeenCalled();
  });

  it('offers each seat the chance once, and goes on if all let it pass', async () => {
    const asked = vi.fn(async () => undefined);
    const game = createGame(snap(1));
    await playGame(
      game,
      [withOutOfTurn(asked), withOutOfTurn(asked), randomBot, withOutOfTurn(asked)],
      { outOfTurn: true },
    );
    expect([asked.mock.calls.map(([{ seat }]) => seat).sort(), game.moves]).toEqual([
      [1, 3],
      [{ seat: 0, move: { type: 'stop' } }],
    ]);
  });

  it.each([
    ['may', snap(1)],
    [
      'must',
      snap(1, {
        setup: (t) => t.waitFor([1, 2, 3]),
        moves: (move) => ({ grab: move.do((t, me) => t.end([0, 0, 0, 0], [me])) }),
      }),
    ],
  ])('favours none of the seats that %s move', async (_, rules) => {
    const { seats } = await simulate(rules, {
      bots: Array(4).fill(eager),
      games: 900,
      seed: 1,
      outOfTurn: true,
    });
    // Four standard errors of a third of 900 games are 57.
    for (const { wins } of seats.slice(1)) expect(Math.abs(wins - 300)).toBeLessThan(57);
  });

  it('plays the same game again from the same seed', async () => {
    const movesOf = async () => {
      const game = createGame(cheat, { players: 4, seed: 1 });
      await playGame(game, Array(4).fill(randomBot), { outOfTurn: true, maxMoves: 20 });
      return game.moves;
    };
    expect(await movesOf()).toEqual(await movesOf());
  });
});

describe('bots out of turn', () => {
  const completing = () =>
    idiotTable({ seats: ['KC', 'KD', '9H 9S'], pile: '9C 9D' }, { completeFour: true });
  const jumping = () => mauMauTable({ hands: ['9S', 'KD', '9H'], pile: '9H' }, { jumpIn: true });

  it.each([
    ['idiotBot', completing, idiotBot],
    ['search in Idiot', completing, searchBot(idiot, { iterations: 100 })],
    ['mauMauBot', jumping, mauMauBot],
    ['search in Mau Mau', jumping, searchBot(mauMau, { iterations: 100 })],
  ])('%s takes a chance to go out', async (_, start, bot) => {
    expect((await playGame(start(), [bot, bot, bot], { outOfTurn: true })).winners).toEqual([2]);
  });

  it.each([
    [5, { type: 'grab' }],
    [-5, undefined],
  ])('search answers a prize of %i with %j', (prize, answer) => {
    const rules = snap(prize);
    expect(searchBot(rules, { iterations: 20 }).outOfTurn(inputFor(createGame(rules), 2))).toEqual(
      answer,
    );
  });

  it.each([
    [{ type: 'grab' }, { type: 'grab' }],
    [{ type: 'stop' }, undefined],
    [undefined, undefined],
  ])('quickBot answers a quick move of %j with %j', (quick, answer) => {
    const rules = snap(1, { quickMove: () => quick });
    expect(quickBot(rules).outOfTurn(inputFor(createGame(rules), 2))).toEqual(answer);
  });
});
