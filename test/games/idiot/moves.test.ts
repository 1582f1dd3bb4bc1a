import { RANKS } from 'cardtable';
import { describe, expect, it } from 'vitest';
import { after, codes, judge } from '../../support/helpers.js';
import { CHANCE, PICK_UP, flip, play, seatOf, table } from './table.js';

describe('what fits', () => {
  const ALL = RANKS.join(' ');
  const glass = { effects: { 3: 'transparent', 7: 'lower' }, wild: [] };

  it.each([
    ['', {}, ALL],
    ['9H', {}, '2 5 9 10 J Q K A'],
    ['AH', {}, '2 5 10 A'],
    ['5H', {}, '2 3 4 5 10'],
    ['KH 2H', {}, ALL],
    ['5H', { preset: 'shithead' }, '2 5 6 7 8 9 10 J Q K A'],
    ['KH', { preset: 'shithead' }, '2 10 K A'],
    ['KH', { effects: { K: 'reset' } }, ALL],
    ['KH 3H 3D', glass, 'K A'],
    ['7H 3H', glass, '2 3 4 5 6 7'],
    ['3H', glass, ALL],
  ])('on "%s" under %j: %s', (pile, options, ranks) => {
    const game = table({ seats: [RANKS.map((rank) => `${rank}C`).join(' '), '4S'], pile }, options);
    expect(RANKS.filter((rank) => judge(game, play(`${rank}C`)) === 'ok').join(' ')).toBe(ranks);
  });
});

describe('a play', () => {
  const start = (pile = '7H') => table({ seats: ['9S 9C 9D 4C KC / AS / QS', '6D'], pile });

  it('is listed once for each rank and count', () => {
    expect(start().legalMoves(0)).toEqual([
      ...['9C', '9C 9D', '9C 9D 9S', 'KC'].map(play),
      PICK_UP,
    ]);
    expect(start().legalMoves(1)).toEqual([]);
  });

  it('may be any choice of those cards, and lands in the order given', () => {
    expect(after(start(), play('9S 9D')).position().pile).toEqual(codes('7H 9S 9D'));
  });

  it.each([
    [play('9S KC'), 'mixed-ranks'],
    [play('9S 9S'), 'not-held'],
    [play('6D'), 'not-held'],
    [play('QS'), 'not-held'],
    [play('AS'), 'wrong-zone'],
    [flip(0), 'wrong-zone'],
    [play('4C'), 'too-low'],
    [play(''), 'no-cards'],
    [{ type: 'play', cards: ['9s'] }, 'malformed-move'],
    [{ type: 'play', cards: ['9S'], extra: 1 }, 'malformed-move'],
    [{ type: 'play' }, 'malformed-move'],
  ])('%j is refused: %s', (move, reason) => {
    expect(judge(start(), move)).toBe(reason);
  });

  it('is too high on a five', () => {
    expect(judge(start('5H'), play('9S'))).toBe('too-high');
  });

  it('never mixes the hand with face-up cards, nor flips before they are gone', () => {
    const game = table({ seats: ['9S / 9C 9D / 4C', '6D 2D 3D'] });
    expect(judge(game, play('9S 9C'))).toBe('wrong-zone');
    after(game, play('9S'), play('2D'));
    expect([judge(game, play('9C 9D')), judge(game, flip(0))]).toEqual(['ok', 'wrong-zone']);
  });

  it('takes one copy out of known', () => {
    const game = table(
      { seats: ['3C', '4D 6D'], pile: '9S 9S' },
      { packs: 2, afterPickUp: 'same' },
    );
    expect(seatOf(after(game, PICK_UP, play('9S'))).known).toEqual(['9S']);
  });
});

describe('a flip', () => {
  const start = () => table({ seats: ['/ / 4C KC 6C', '6D'], pile: '9H' });

  it('is all that a seat with only face-down cards may do', () => {
    expect(start().legalMoves(0)).toEqual([0, 1, 2].map(flip));
    expect([PICK_UP, CHANCE, play('KC'), flip(3)].map((move) => judge(start(), move))).toEqual([
      'wrong-zone',
      'wrong-zone',
      'wrong-zone',
      'no-such-card',
    ]);
  });

  it('counts as played if it fits, and the row closes up', () => {
    expect(after(start(), flip(1)).position()).toMatchObject({
      pile: codes('9H KC'),
      turn: 1,
      seats: [{ faceDown: codes('4C 6C') }, {}],
    });
  });

  it('is picked up with the pile if it does not, the last card too', () => {
    const game = after(table({ seats: ['/ / 4C', '6D'], pile: '9H' }), flip(0));
    expect(game.position()).toMatchObject({
      pile: [],
      turn: 1,
      out: [],
      seats: [{ hand: codes('9H 4C'), known: codes('9H 4C') }, {}],
    });
  });

  it('turns the very card named when the row has twins', () => {
    const game = table({ seats: ['/ / KC 4C KC', '6D'] }, { packs: 2 });
    expect(seatOf(after(game, flip(0))).faceDown).toEqual(codes('4C KC'));
  });
});

describe('a chance', () => {
  it.each([
    ['when-stuck', '3C', '9H', 'KS', 'ok'],
    ['when-stuck', 'AC', '9H', 'KS', 'must-play'],
    ['always', 'AC', '9H', 'KS', 'ok'],
    ['always', 'AC', '', 'KS', 'empty-pile'],
    ['always', '3C', '9H', '', 'empty-stock'],
    ['never', '3C', '9H', 'KS', 'no-chance'],
    ['on-pick-up', '3C', '9H', 'KS', 'no-chance'],
  ])('under %s, with %s on "%s" and the stock "%s": %s', (chance, hand, pile, stock, verdict) => {
    const game = table({ seats: [hand, '6D'], pile, stock }, { chance });
    expect(judge(game, CHANCE)).toBe(verdict);
    expect(game.legalMoves(0).some((move) => move.type === 'chance')).toBe(verdict === 'ok');
  });

  describe.each([
    [CHANCE, 'when-stuck'],
    [PICK_UP, 'on-pick-up'],
  ])('by %j under %s', (move, chance) => {
    const tried = (stock) =>
      after(table({ seats: ['3C 4C', '6D'], pile: '9H', stock }, { chance }), move).position();

    it('is played, with a refill, if it fits', () => {
      expect(tried('7S KS')).toMatchObject({
        pile: codes('9H KS'),
        turn: 1,
        seats: [{ hand: codes('3C 4C 7S') }, {}],
      });
    });

    it('is picked up if it does not', () => {
      expect(tried('KS 7S')).toMatchObject({
        pile: [],
        stock: ['KS'],
        seats: [{ hand: codes('3C 4C 9H 7S') }, {}],
      });
    });

    it('can burn', () => {
      expect(tried('10S')).toMatchObject({ burned: codes('9H 10S'), turn: 0 });
    });
  });
});

describe('a pick-up', () => {
  it.each([
    ['next', 1],
    ['same', 0],
  ])('refills nothing, and the %s seat moves', (afterPickUp, turn) => {
    const game = after(
      table({ seats: ['AC', '6D'], pile: '9H', stock: 'KS' }, { afterPickUp }),
      PICK_UP,
    );
    expect(game.position()).toMatchObject({
      turn,
      stock: ['KS'],
      seats: [{ hand: codes('AC 9H'), known: ['9H'] }, {}],
    });
  });

  it('needs a pile, and without voluntaryPickUp a seat that is stuck', () => {
    const verdict = (hand, pile) =>
      judge(table({ seats: [hand, '6D'], pile }, { voluntaryPickUp: false }), PICK_UP);
    expect([verdict('3C', ''), verdict('AC', '9H'), verdict('3C', '9H')]).toEqual([
      'empty-pile',
      'must-play',
      'ok',
    ]);
  });

  it('takes a named face-up card along under takeFaceUp, and only then', () => {
    const start = (seat, takeFaceUp) => table({ seats: [seat, '6D'], pile: '9H' }, { takeFaceUp });
    const naming = (faceUp) => ({ type: 'pickUp', faceUp });
    const game = start('/ 3C 4C', true);
    expect(game.legalMoves(0)).toEqual([naming('3C'), naming('4C')]);
    expect([judge(game, PICK_UP), judge(game, naming('AS'))]).toEqual([
      'must-name-face-up',
      'not-held',
    ]);
    expect(seatOf(after(game, naming('4C')))).toMatchObject({
      hand: codes('9H 4C'),
      known: codes('9H 4C'),
      faceUp: ['3C'],
    });
    expect(judge(start('/ 3C', false), naming('3C'))).toBe('cannot-name-face-up');
    expect(judge(start('4C / 3C', true), naming('3C'))).toBe('cannot-name-face-up');
  });
});
