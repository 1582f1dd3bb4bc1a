import { describe, expect, it } from 'vitest';
import { after, codes, judge, refusal } from '../../support/helpers.js';
import { DRAW, LAY_DOWN, PASS, handSizes, play, table } from './table.js';

const start = (hand, rest = {}, options = {}) =>
  table({ hands: [hand, 'KD 2D', 'AS'], pile: '9H', ...rest }, options);
const calling = (card, call) => play(card, { call });

describe('calls', () => {
  it.each([
    ['4H KS', {}, [undefined, 'last']],
    ['4H JS', {}, [undefined, 'last', 'mau-mau']],
    ['4H JS JC', {}, [undefined, 'mau-mau']],
    ['4H JS KS', {}, [undefined]],
    ['4H', {}, [undefined]],
    ['4H JS', { lastCardCall: false, wildFinish: 'double' }, [undefined]],
  ])('with %s and %j, the four may carry %j', (hand, options, calls) => {
    const game = start(hand, {}, options);
    expect(
      game
        .legalMoves(0)
        .filter((move) => move.card === '4H')
        .map((move) => move.call),
    ).toEqual(calls);
    for (const call of ['last', 'mau-mau'])
      expect(judge(game, calling('4H', call))).toBe(calls.includes(call) ? 'ok' : 'wrong-call');
  });

  it('are noted, or noted as forgotten, until the seat gains a card', () => {
    expect(after(start('4H KS'), calling('4H', 'last')).view(1).calls).toEqual([
      'last',
      null,
      null,
    ]);
    expect(after(start('4H KS'), play('4H')).view(1).calls[0]).toBe('forgotten');
    expect(
      after(start('4H KS', {}, { lastCardCall: false }), play('4H')).view(1).calls[0],
    ).toBeNull();
    expect(
      after(start('KS', { calls: ['forgotten', null, null] }), DRAW).view(1).calls[0],
    ).toBeNull();
  });

  it('if forgotten, cost two cards and the win, though the card still acts', () => {
    const game = after(start('7H', { calls: ['forgotten', null, null] }), play('7H'));
    expect([game.result, handSizes(game)]).toEqual([null, [2, 2, 1]]);
    expect(game.position()).toMatchObject({ turn: 1, penalty: 2, calls: [null, null, null] });
  });

  it('of mau-mau let a seat lay down on any top card, but only on an ordinary turn', () => {
    const calls = ['mau-mau', null, null];
    expect(judge(start('JS JC', { calls, pile: '7H', penalty: 2 }), LAY_DOWN)).toBe(
      'facing-penalty',
    );
    const game = after(start('JS JC', { calls, pile: 'JH', wish: 'hearts' }), LAY_DOWN);
    expect(game.position()).toMatchObject({ pile: codes('JH JS JC'), multiplier: 3, turn: null });
    expect(game.result.scores).toEqual([-30, 36, 30]);
  });
});

describe('the last card', () => {
  it('wins, and the others are ranked by fewest points', () => {
    expect(after(start('4H'), play('4H')).result).toEqual({
      reason: 'finished',
      winners: [0],
      ranking: [[0], [2], [1]],
      scores: [-10, 12, 10],
    });
  });

  it('wins even if others have fewer points', () => {
    expect(
      after(start('4H', {}, { winnerPoints: 50, points: { A: 12 } }), play('4H')).result.ranking,
    ).toEqual([[0], [1, 2]]);
  });

  it.each([
    ['plain', 1],
    ['double', 2],
    ['lay-down', 2],
  ])('if wild, under %s multiplies by %i', (wildFinish, multiplier) => {
    const { result } = after(start('JS', {}, { wildFinish }), play('JS', { suit: 'clubs' }));
    expect(result.scores).toEqual([-10, 12, 10].map((points) => points * multiplier));
  });

  it('if a seven, has the next seat draw the whole penalty before the count', () => {
    expect(after(start('7S', { pile: '7H', penalty: 2 }), play('7S')).result.scores).toEqual([
      -10,
      12 + 3 + 4 + 5 + 6,
      10,
    ]);
  });

  it('cannot win by play-again: the seat draws as on an ordinary turn', () => {
    const game = after(start('AH', { stock: '3H' }), play('AH'));
    expect(game.legalMoves(0)).toEqual([play('3H'), PASS]);
    expect(after(game, play('3H')).result.winners).toEqual([0]);
    expect(after(start('AH', {}, { afterDraw: 'end-turn' }), play('AH')).position()).toMatchObject({
      turn: 1,
      drawn: null,
    });
  });

  it.each([
    ['balkan', 65],
    ['german', 53],
    ['prsi', 46],
    ['crazy-eights', 88],
  ])('leaves J Q K A 8 7 worth, under %s, %i', (preset, points) => {
    const game = table({ hands: ['9S', 'JC QC KC AC 8C 7C'], pile: '9H' }, { preset });
    expect(after(game, play('9S')).result.scores[1]).toBe(points);
  });
});

describe('a position', () => {
  it.each([
    [{ pile: '' }, 'pile'],
    [{ pile: 'KD' }, 'hands[1]'],
    [{ calls: [null] }, 'calls'],
    [{ calls: [null, 'last', null] }, 'calls[1]'],
    [{ calls: ['mau-mau', null, null] }, 'calls[0]'],
    [{ drawn: 'KD' }, 'drawn'],
    [{ drawn: '4H', penalty: 2 }, 'drawn'],
    [{ wish: 'clubs' }, 'wish'],
    [{ skip: true }, 'skip'],
    [{ multiplier: 2 }, 'multiplier'],
    [{ turn: null }, 'turn'],
    [{ turn: 3 }, 'turn'],
    [{ turn: 0, passes: 3 }, 'turn'],
    [{ hands: ['', '', 'AS'] }, 'hands'],
  ])('with %j is refused', (change, place) => {
    expect(refusal(() => start('4H', change))).toMatchObject({
      code: 'invalid-position',
      message: expect.stringContaining(`position.${place} `),
    });
  });

  it('may not have a card that a short pack lacks', () => {
    expect(refusal(() => start('4H', {}, { packSize: 32 })).code).toBe('invalid-position');
  });
});
