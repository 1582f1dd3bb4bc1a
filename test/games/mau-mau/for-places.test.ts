import { createGame, createRandom } from 'cardtable';
import { mauMau, mauMauBot, mauMauMatch } from 'cardtable/mau-mau';
import { describe, expect, it } from 'vitest';
import { after, inputFor, judge, refusal } from '../../support/helpers.js';
import { DRAW, LAY_DOWN, PASS, handSizes, play, table } from './table.js';

const round = (diagram, options, rules) =>
  table({ pile: '9C', ...diagram }, { forPlaces: true, ...options }, rules);
const seatsMarkedOut = (game) =>
  game
    .events(null)
    .flatMap((event) => ('out' in event ? [[event.cause, event.from.seat, event.out]] : []));

describe('a last card', () => {
  it('passes its penalty on, and the seat that is out is passed over', () => {
    const game = after(round({ hands: ['7C', '7D 2H 3H', '7S 4H 5H'] }), play('7C'));
    expect(game.position()).toMatchObject({ out: [0], penalty: 2, turn: 1 });
    expect([game.result, game.legalMoves(0), handSizes(game)]).toEqual([null, [], [0, 3, 3]]);
    expect(after(game, play('7D'), play('7S')).position()).toMatchObject({ penalty: 6, turn: 1 });
    expect(seatsMarkedOut(game)).toEqual([['play', 0, true]]);
  });

  it('skips the next seat', () => {
    const game = after(round({ hands: ['8C', '2H', '3H', '4H'] }), play('8C'));
    expect([game.turn, game.events(0).at(-1)]).toMatchObject([2, { type: 'skip', seat: 1 }]);
  });

  it('may have its skip answered under skipDefence', () => {
    const game = after(
      round({ hands: ['8C', '8H 2H 3H', '8S 4H 5H'] }, { skipDefence: true }),
      play('8C'),
    );
    expect(game.position()).toMatchObject({ turn: 1, skip: true });
    expect(after(game, play('8H'), play('8S')).position()).toMatchObject({ turn: 1, skip: true });
  });

  it('leaves its wish', () => {
    const game = after(round({ hands: ['JC', '2H 2C', '3H'] }), play('JC', { suit: 'hearts' }));
    expect([judge(game, play('2H')), judge(game, play('2C'))]).toEqual(['ok', 'wrong-suit']);
  });

  it('reverses before the next seat is found', () => {
    const game = after(round({ hands: ['QC', '2H', '3H', ''] }), play('QC'));
    expect(game.position()).toMatchObject({ direction: -1, turn: 2, out: [3, 0] });
  });

  it('makes the nearest seat before it that has cards draw four', () => {
    const effects = { '2C': 'previous-draws-four' };
    const game = after(round({ hands: ['2C', '2H', '3H', ''] }, { effects }), play('2C'));
    expect([handSizes(game), game.turn]).toEqual([[0, 1, 5, 0], 1]);
  });

  it('has its penalty drawn at once only if it finishes the round', () => {
    const game = after(round({ hands: ['7C', '', 'KD'] }), play('7C'));
    // The king, and the drawn 3 and 4.
    expect(game.result).toMatchObject({ reason: 'finished', scores: [0, -10, 17] });
    expect(game.position()).toMatchObject({ penalty: 0, turn: null, out: [1, 0] });
  });

  it.each([
    ['AC', 'last', 1, 0],
    ['2C', 'forgotten', 2, 1],
  ])('such as %s, with the call %s, does not go out', (card, call, size, turn) => {
    const game = after(round({ hands: [card, '2H', '3H'], calls: [call, null, null] }), play(card));
    expect([game.position().out, seatsMarkedOut(game), handSizes(game)[0], game.turn]).toEqual([
      [],
      [],
      size,
      turn,
    ]);
  });

  it('may be a jump-in, and play goes on from there', () => {
    const game = round({ hands: ['2H', '3H', '9C', '4H'] }, { jumpIn: true });
    game.play(2, play('9C'));
    expect([game.position().out, game.turn, game.legalMoves(2)]).toEqual([[2], 3, []]);
  });
});

describe('a lay-down', () => {
  const calls = ['mau-mau', null, null];

  it('goes on the pile in the order of the hand, and wishes the top suit', () => {
    const game = after(round({ hands: ['JS JD JH', '2H 2S', '3H'], calls, passes: 2 }), LAY_DOWN);
    expect(game.position()).toMatchObject({
      pile: ['9C', 'JS', 'JD', 'JH'],
      wish: 'hearts',
      calls: [null, null, null],
      passes: 0,
      turn: 1,
      out: [0],
      multiplier: 4,
    });
    expect(game.events(1)).toMatchObject([
      { cause: 'lay-down', out: true },
      { type: 'wish', seat: 0, suit: 'hearts' },
    ]);
    expect([judge(game, play('2H')), judge(game, play('2S')), judge(game, DRAW)]).toEqual([
      'ok',
      'wrong-suit',
      'ok',
    ]);
  });

  it('that finishes the round wishes nothing, and leaves the multiplier of the first seat out', () => {
    const game = after(round({ hands: ['JS JD', '', '3H'], calls }), LAY_DOWN);
    expect(game.events(1)).toMatchObject([{ cause: 'lay-down', out: true }, { type: 'end' }]);
    expect([game.position().wish, game.result.scores]).toEqual([null, [0, -10, 3]]);
  });
});

describe('the result', () => {
  it('is multiplied as the first seat went out, and ranks the seats in that order', () => {
    const game = round({ hands: ['9H', 'JC', 'KD 5S'], turn: 1, direction: -1 });
    after(game, play('JC', { suit: 'hearts' }), play('9H'));
    expect(game.result).toEqual({
      reason: 'finished',
      scores: [0, -20, 30],
      ranking: [[1], [0], [2]],
      winners: [1],
    });
  });

  it('is not doubled by a later wild card', () => {
    const game = after(
      round({ hands: ['2C', 'JC', 'KD'] }),
      play('2C'),
      play('JC', { suit: 'clubs' }),
    );
    expect(game.result.scores).toEqual([-10, 0, 10]);
  });

  it('of a blocked round has the seat that is out first, once all with cards have passed', () => {
    const game = round({ hands: ['10H 2H', '5H', '', '10S 2S'], stock: '' });
    expect(after(game, PASS, PASS).result).toBeNull();
    expect(after(game, PASS).result).toEqual({
      reason: 'blocked',
      scores: [12, 5, -10, 12],
      ranking: [[2], [1], [0, 3]],
      winners: [2],
    });
  });

  it('puts a seat that is out before one with fewer points', () => {
    const game = after(
      round({ hands: ['2C', '', '3H'] }, { points: { 3: -50 }, winnerPoints: 5 }),
      play('2C'),
    );
    expect(game.result).toMatchObject({ scores: [0, 5, -50], ranking: [[1], [0], [2]] });
  });

  it('is blocked by stalemateAfter, unless that move finishes the round', () => {
    const end = (hands) => after(round({ hands }, { stalemateAfter: 1 }), play('7C')).result;
    expect(end(['7C', '2H', '3H'])).toMatchObject({ reason: 'blocked', scores: [-10, 2, 3] });
    expect(end(['7C', '', '3H'])).toMatchObject({ reason: 'finished', scores: [0, -10, 10] });
  });
});

describe('a position', () => {
  const hands = ['', '2H', '', '3H'];

  it('has the seats with no cards out, as given or else ascending', () => {
    expect(round({ hands, turn: 1 }).position().out).toEqual([0, 2]);
    expect(round({ hands, turn: 1, out: [2, 0], multiplier: 2 }).view(null)).toMatchObject({
      out: [2, 0],
      multiplier: 2,
    });
  });

  it.each([
    [{ out: [] }, 'out'],
    [{ out: [0] }, 'out'],
    [{ out: [0, 0] }, 'out'],
    [{ out: [0, 1] }, 'out'],
    [{ out: [0, 2, 2] }, 'out'],
    [{ out: [0, 2, 4] }, 'out'],
    [{ turn: 2 }, 'turn'],
    [{ hands: ['', '2H', '', ''] }, 'turn'],
    [{ hands: ['', '', '', ''], turn: null }, 'hands'],
    [{ hands: ['2H', '3H'], multiplier: 2 }, 'multiplier'],
  ])('is refused with %j', (change, place) => {
    expect(refusal(() => round({ hands, turn: 1, ...change }))).toMatchObject({
      code: 'invalid-position',
      message: expect.stringContaining(`position.${place} `),
    });
  });

  it('has no out without the option, nor has a view or an event', () => {
    expect(refusal(() => table({ hands: ['', '2H'], pile: '9C', out: [0] })).message).toContain(
      'position.out needs the option forPlaces',
    );
    const game = after(table({ hands: ['2C', '2H', '3H'], pile: '9C', out: [] }), play('2C'));
    expect(
      [game.position(), game.view(0), ...game.events(0)].filter((any) => 'out' in any),
    ).toEqual([]);
  });

  it('is not changed through a view', () => {
    const game = round({ hands, turn: 1 });
    game.view(1).out.length = 0;
    expect(game.position().out).toEqual([0, 2]);
  });
});

describe('a match', () => {
  const diagram = {
    hands: ['2C', '', '3C', 'KD'],
    stock: '',
    rounds: [[0, 90, 0, 0]],
    turn: 2,
    direction: -1,
  };

  it('adds up the places, and deals to every seat that is still in', () => {
    const game = after(round(diagram, {}, mauMauMatch), play('3C'));
    expect(game.position().out).toEqual([2]);
    after(game, play('2C'));
    expect(game.events(0).find(({ type }) => type === 'round-end')).toMatchObject({
      reason: 'finished',
      winners: [2],
      scores: [0, null, -10, 10],
      totals: [0, 90, -10, 10],
    });
    expect([handSizes(game), game.position().out]).toEqual([[6, 0, 6, 6], []]);
  });

  it('refuses a seat that has left as one that is out', () => {
    expect(refusal(() => round({ ...diagram, out: [1] }, {}, mauMauMatch)).message).toContain(
      'position.out ',
    );
  });

  it('keeps the places of its last round, and loads from there', () => {
    const game = after(round(diagram, { maxRounds: 2 }, mauMauMatch), play('3C'), play('2C'));
    const again = createGame(mauMauMatch, {
      players: 4,
      options: game.options,
      position: game.position(),
    });
    expect([again.position().out, again.result]).toEqual([[2, 0], game.result]);
  });
});

it.each([mauMau, mauMauMatch])(
  'a sample of $id plays on to the scores of those who are out',
  (rules) => {
    const game = round(
      { hands: ['', '2C', '', '3H'], out: [2, 0], turn: 1, multiplier: 2 },
      {},
      rules,
    );
    const random = createRandom(1);
    const state = rules.sample(game.view(1), { seat: 1, random });
    expect(rules.view(state, 1)).toEqual(game.view(1));
    rules.apply(state, 1, play('2C'), { random, emit() {} });
    const { ranking, scores } = rules.result(state);
    expect([ranking, scores.slice(0, 3)]).toEqual([
      [[2], [0], [1], [3]],
      [0, 0, -20],
    ]);
  },
);

it('the bot fears the next seat that has cards, and not one that is out', () => {
  // With only a jack to play, it draws to save it unless the next seat is near the end.
  const move = (next) => mauMauBot(inputFor(round({ hands: ['JH 2H 3D 4S', '', next] }))).type;
  expect([move('KH KD KS'), move('KH')]).toEqual(['draw', 'play']);
});
