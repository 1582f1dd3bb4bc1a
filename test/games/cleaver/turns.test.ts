import { Card, createGame } from 'cardtable';
import { cleaver } from 'cardtable/cleaver';
import { describe, expect, it } from 'vitest';
import { after, codes, judge, refusal } from '../../support/helpers.js';
import { barricade, place, table } from './table.js';

const newGame = (options) => createGame(cleaver, { seed: 1, options });
const sizes = (lists) => lists.map((list) => list.length);

describe('the set-up', () => {
  it('gives black to seat 0 and red to seat 1, and only the first player draws', () => {
    const { stocks, hands, turn } = newGame({ firstPlayer: 1, handSize: 2 }).position();
    expect([sizes(stocks), sizes(hands), turn]).toEqual([[26, 24], [0, 2], 1]);
    expect(stocks.map((stock) => [...new Set(stock.map((code) => Card.of(code).color))])).toEqual([
      ['black'],
      ['red'],
    ]);
  });

  it('has the seats barricade by turns before anyone draws', () => {
    const game = after(newGame({ preset: 'barricades', firstPlayer: 1 }), barricade('a1'));
    expect([game.turn, game.legalMoves(0).length, game.position().hands]).toEqual([
      0,
      15,
      [[], []],
    ]);
    expect(
      [barricade('a1'), barricade('c3'), place('2S', 'c3')].map((move) => judge(game, move)),
    ).toEqual(['barricaded', 'not-border', 'must-barricade']);
    after(game, ...['e5', 'a2', 'a3'].map(barricade));
    expect([game.turn, sizes(game.position().hands), judge(game, barricade('a4'))]).toEqual([
      1,
      [0, 1],
      'no-barricade-left',
    ]);
  });

  it.each([{ barricades: 9 }, { handSize: 3 }, { firstPlayer: 2 }])('refuses %j', (options) => {
    expect(refusal(() => newGame(options)).code).toBe('invalid-options');
  });
});

describe('the end', () => {
  const FULL = `2S  3H  4S
                5D  6C  7D
                8S  9H  10S`;
  const kingAndRed = (red, whenBlocked) =>
    table(FULL, 'KS', { stocks: [[], codes(red)], captured: [['AS'], []] }, { whenBlocked });

  it('comes at once to a blocked seat', () => {
    const game = kingAndRed('2H', 'end');
    expect(game.result).toEqual({
      reason: 'blocked',
      winners: [0],
      ranking: [[0], [1]],
      scores: [1, 0],
    });
    expect(game.position().hands).toEqual([['KS'], []]);
  });

  it('waits under "pass" until neither seat can place', () => {
    const game = kingAndRed('KD 2H', 'pass');
    expect([game.turn, game.moveCount]).toEqual([1, 0]);
    expect(after(game, place('2H', 'b4')).result.reason).toBe('blocked');
    expect(game.position().hands).toEqual([['KS'], ['KD']]);
  });

  it('does not come while one of two cards can be placed', () => {
    expect(table(FULL, 'KS 2C', {}, { handSize: 2 }).legalMoves(0)).toEqual([place('2C', 'b4')]);
  });

  it('passes over a seat with no card left, and equal scores share the win', () => {
    const game = after(table({}, '2S', { stocks: [['9C'], []] }), place('2S', 'b2'));
    expect(game.turn).toBe(0);
    expect(after(game, place('9C', 'd4')).result).toEqual({
      reason: 'finished',
      winners: [0, 1],
      ranking: [[0, 1]],
      scores: [0, 0],
    });
  });
});

describe('a view', () => {
  const start = (seer) => table({}, '', { stocks: [codes('2S 3S 4S'), codes('2H 3H')] }, { seer });

  it('hides the stocks and the other hand', () => {
    expect(start(false).view(0)).toMatchObject({
      stocks: [
        ['??', '??'],
        ['??', '??'],
      ],
      hands: [['4S'], []],
    });
    expect([start(false).view(1).hands, start(false).events(1)[0].cards]).toEqual([
      [['??'], []],
      ['??'],
    ]);
  });

  it('shows the seer both hands and the top of each stock', () => {
    expect(start(true).view(null)).toMatchObject({
      stocks: [
        ['??', '3S'],
        ['??', '3H'],
      ],
      hands: [['4S'], []],
    });
    expect(start(true).events(1)[0].cards).toEqual(['4S']);
  });
});

describe('a position', () => {
  it('in the set-up has the turn that its barricades give', () => {
    expect(table({}, '', { barricades: ['a1'] }, { barricades: 1 }).turn).toBe(1);
  });

  it.each([
    [{ board: { c3: ['2S', '3S'] } }, 'board.c3'],
    [{ board: { c3: ['2S', '2H', '2D'] } }, 'board.c3'],
    [{ board: { a1: ['2S'] } }, 'board.a1'],
    [{ board: { z9: ['2S'] } }, 'board.z9'],
    [{ locked: { c3: '2S' } }, 'locked.c3'],
    [{ locked: { a1: 'KS' } }, 'hands[0]'],
    [{ stocks: [['2H'], []] }, 'stocks[0]'],
    [{ hands: [[], [], []] }, 'hands'],
    [{ barricades: ['a1', 'a1'] }, 'barricades[1]'],
    [{ barricades: ['a1'] }, 'barricades'],
    [{ turn: null }, 'turn'],
  ])('with %j is refused', (change, place) => {
    expect(refusal(() => table({}, 'KS', change))).toMatchObject({
      code: 'invalid-position',
      message: expect.stringContaining(`position.${place} `),
    });
  });
});
