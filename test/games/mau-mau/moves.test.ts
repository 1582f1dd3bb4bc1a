import { SUITS } from 'cardtable';
import { describe, expect, it } from 'vitest';
import { after, codes, judge } from '../../support/helpers.js';
import { DRAW, LAY_DOWN, PASS, handSizes, play, table } from './table.js';

const JACK = play('JS', { suit: 'diamonds' });

describe('what fits', () => {
  const hands = ['9S 4H KD JS', '2D 2S'];

  it('is the suit, the rank, or a wild card with each wish', () => {
    const game = table({ hands, pile: '9H' });
    expect(game.legalMoves(0)).toEqual([
      play('9S'),
      play('4H'),
      ...SUITS.map((suit) => play('JS', { suit })),
      DRAW,
    ]);
    const moves = [
      play('KD'),
      play('2D'),
      play('JS'),
      play('9S', { suit: 'clubs' }),
      play('JS', { suit: 'red' }),
      PASS,
      LAY_DOWN,
    ];
    expect(moves.map((move) => judge(game, move))).toEqual([
      'no-match',
      'not-held',
      'must-name-suit',
      'cannot-name-suit',
      'malformed-move',
      'cannot-pass',
      'not-called',
    ]);
  });

  it('is only the wished suit, through a draw and a pass, until the next card', () => {
    const game = after(table({ hands: ['JS KD 4S', '2S 2D 9H'], pile: '9S' }), JACK);
    expect(judge(game, play('2S'))).toBe('wrong-suit');
    after(game, DRAW, PASS);
    expect([judge(game, play('4S')), after(game, play('KD')).position().wish]).toEqual([
      'wrong-suit',
      null,
    ]);
  });

  it('is a wild card on a wild one only under wildOnWild, wish or no wish', () => {
    expect(judge(table({ hands, pile: 'JH' }), JACK)).toBe('wild-on-wild');
    expect(judge(table({ hands, pile: 'JH', wish: 'spades' }), JACK)).toBe('wild-on-wild');
    expect(judge(table({ hands, pile: 'JH' }, { wildOnWild: true }), JACK)).toBe('ok');
    expect(judge(table({ hands, pile: 'JH' }), play('4H'))).toBe('ok');
  });

  it('is listed once when a hand has twins', () => {
    expect(table({ hands: ['9S 9S 2C', '2D'], pile: '9H' }, { packs: 2 }).legalMoves(0)).toEqual([
      play('9S'),
      DRAW,
    ]);
  });
});

describe('a penalty', () => {
  const facing = (options = {}, rest = {}) =>
    table({ hands: ['7S JS 4H', '2D 2S', '9D'], pile: '7H', penalty: 2, ...rest }, options);

  it('is not dodged by a pass, a wild card or a card that fits', () => {
    expect(facing().legalMoves(0)).toEqual([play('7S'), DRAW]);
    expect([PASS, JACK, play('4H')].map((move) => judge(facing(), move))).toEqual(
      Array(3).fill('facing-penalty'),
    );
    expect(facing({ stackPenalties: false }).legalMoves(0)).toEqual([DRAW]);
  });

  it('stacks, is drawn whole, and is then spent', () => {
    const game = after(facing({ penaltyEndsTurn: true }), play('7S'), DRAW);
    expect([handSizes(game), game.position().penalty, game.turn]).toEqual([[2, 6, 1], 0, 2]);
  });

  it('is followed by an ordinary turn, unless penaltyEndsTurn', () => {
    const game = after(facing(), DRAW);
    expect([game.turn, judge(game, play('4H')), judge(game, DRAW), judge(game, PASS)]).toEqual([
      0,
      'ok',
      'ok',
      'cannot-pass',
    ]);
  });

  it('takes only the cards that there are', () => {
    const game = after(facing({}, { stock: '3C', pile: '9H 7H', penalty: 6 }), DRAW);
    expect(game.position()).toMatchObject({
      stock: [],
      pile: ['7H'],
      penalty: 0,
      hands: [codes('7S JS 4H 3C 9H'), codes('2D 2S'), ['9D']],
    });
    expect(after(facing({}, { stock: '' }), DRAW).position()).toMatchObject({
      penalty: 0,
      passes: 0,
    });
  });
});

describe('effects', () => {
  const hands = ['8H QH AH 2H 2C', '8S 9H 9C', '8D 9D', '9S'];
  const played = (card, options = {}) => after(table({ hands, pile: '5H' }, options), play(card));

  it.each([
    ['8H', 2, 1],
    ['QH', 3, -1],
    ['AH', 0, 1],
    ['2H', 1, 1],
  ])('after %s seat %i moves', (card, turn, direction) => {
    expect(played(card).position()).toMatchObject({ turn, direction, skip: false });
  });

  it('a reverse between two changes nothing', () => {
    expect(after(table({ hands: hands.slice(0, 2), pile: '5H' }), play('QH')).turn).toBe(1);
  });

  it('under skipDefence a skip is answered or spent', () => {
    const game = played('8H', { skipDefence: true });
    expect(game.legalMoves(1)).toEqual([play('8S'), PASS]);
    expect([judge(game, play('9H')), judge(game, DRAW)]).toEqual(['facing-skip', 'facing-skip']);
    expect(after(game, play('8S'), PASS).position()).toMatchObject({
      turn: 3,
      skip: false,
      passes: 0,
    });
  });

  it('a code beats its rank, and previous-draws-four acts at once', () => {
    const game = played('2H', { effects: { 2: 'skip', '2H': 'previous-draws-four' } });
    expect([handSizes(game), game.turn]).toEqual([[4, 3, 2, 5], 1]);
  });
});

describe('a draw', () => {
  const start = (options = {}, stock = '3H', pile = '9H') =>
    table({ hands: ['4H KD KS', '2D 2S'], pile, stock }, options);

  it.each([
    ['play-drawn', '3H', [play('3H'), PASS]],
    ['play-drawn', '3C', [PASS]],
    ['play-any', '3H', [play('4H'), play('3H'), PASS]],
    ['end-turn', '3H', []],
  ])('under %s of the last card of the stock, %s, allows %j', (afterDraw, stock, moves) => {
    expect(after(start({ afterDraw }, stock), DRAW).legalMoves(0)).toEqual(moves);
  });

  it('is made once, and others see only that it was', () => {
    const game = after(start({}, '3C 3H'), DRAW);
    expect([judge(game, DRAW), judge(game, play('4H'))]).toEqual([
      'already-drawn',
      'not-drawn-card',
    ]);
    expect([game.view(0).drawn, game.view(1).drawn, game.view(null).drawn]).toEqual([
      '3H',
      '??',
      '??',
    ]);
    expect(after(game, PASS).position()).toMatchObject({ turn: 1, drawn: null, passes: 0 });
  });

  it('needs a seat that is stuck, without voluntaryDraw', () => {
    expect(
      ['9H', '9C'].map((pile) => judge(start({ voluntaryDraw: false }, '3H', pile), DRAW)),
    ).toEqual(['must-play', 'ok']);
  });

  it('recycles all but the top card, in an order that nobody is told', () => {
    const game = after(start({}, '', '3C 4C 5C 9H'), DRAW);
    const { stock, pile, drawn } = game.position();
    expect([pile, [...stock, drawn].sort()]).toEqual([['9H'], codes('3C 4C 5C')]);
    expect(game.events(0)[0]).toMatchObject({ cause: 'recycle', cards: ['??', '??', '??'] });
  });

  it('becomes a pass when there is nothing to draw, and a round of them blocks the game', () => {
    const game = start({}, '');
    expect([game.legalMoves(0), judge(game, DRAW)]).toEqual([
      [play('4H'), PASS],
      'nothing-to-draw',
    ]);
    expect(after(game, PASS, PASS).result).toEqual({
      reason: 'blocked',
      winners: [1],
      ranking: [[1], [0]],
      scores: [24, 4],
    });
  });

  it('or a play sets the count of passes back', () => {
    const game = table({ hands: ['4H KD KS', '2D 2S'], pile: '9H', stock: '', turn: 1 });
    expect(after(game, PASS, play('4H')).position().passes).toBe(0);
    expect(
      after(table({ hands: ['KD', '2D'], pile: '9H', passes: 1 }), DRAW).position().passes,
    ).toBe(0);
  });
});
