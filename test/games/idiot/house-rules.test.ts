import { createGame } from 'cardtable';
import { idiot, idiotBot } from 'cardtable/idiot';
import { describe, expect, it } from 'vitest';
import { after, codes, inputFor, judge, refusal } from '../../support/helpers.js';
import { PICK_UP, play, seatOf, table } from './table.js';

const plays = (game, seat) => game.legalMoves(seat).flatMap(({ cards }) => cards?.join(' ') ?? []);
const botMove = (game, seat) => idiotBot(inputFor(game, seat));

it.each([
  { boundByLower: ['1'] },
  { boundByLower: '10' },
  { skips: 'twice' },
  { completeFour: 1 },
  { handWithFaceUp: 'yes' },
])('refuses %j by name', (options) => {
  expect(refusal(() => createGame(idiot, { players: 2, options }))).toMatchObject({
    code: 'invalid-options',
    message: expect.stringContaining(`options.${Object.keys(options)}`),
  });
});

describe('boundByLower', () => {
  const options = {
    effects: { 2: 'reset', 3: 'transparent', 7: 'lower', 10: 'burn' },
    wild: ['2', '3', '10'],
    boundByLower: ['10', '2'],
  };

  it.each([
    ['7H', '10C', 'too-high'],
    ['7H 3H', '10C', 'too-high'],
    ['7H', '2C', 'ok'],
    ['AH', '10C', 'ok'],
  ])('on %s, %s is %s', (pile, card, verdict) => {
    expect(judge(table({ seats: ['10C 2C', 'KD'], pile }, options), play(card))).toBe(verdict);
  });

  it('holds for a blind card too', () => {
    const game = after(table({ seats: ['//10C 4C', 'KD'], pile: '7H' }, options), {
      type: 'flip',
      index: 0,
    });
    expect(seatOf(game).hand).toEqual(codes('7H 10C'));
  });
});

describe('skips', () => {
  const turnAfter = (cards, seats, skips, hand = '8C 8D 8H 4C') =>
    after(table({ seats: [hand, ...seats] }, { effects: { 8: 'skip' }, skips }), play(cards)).turn;

  it.each([
    ['8C 8D', ['KC', 'KD', 'KH'], 'once', 2],
    ['8C 8D', ['KC', 'KD', 'KH'], 'per-card', 3],
    ['8C 8D 8H', ['KC', 'KD', 'KH'], 'per-card', 0],
    ['8C 8D', ['KC', '', 'KH'], 'per-card', 0],
    ['8C 8D', ['KC'], 'per-card', 1],
    ['8C 8D 8H', ['KC'], 'per-card', 0],
  ])('%s against %j under %s gives the turn to seat %i', (cards, seats, skips, turn) => {
    expect(turnAfter(cards, seats, skips)).toBe(turn);
  });

  it('does not count a mover that has gone out', () => {
    expect(turnAfter('8C 8D', ['KC', 'KD'], 'per-card', '8C 8D')).toBe(1);
  });

  it('is played one card at a time by the bot, between two', () => {
    expect(
      botMove(
        table(
          { seats: ['8C 8D AC', 'KC'], pile: '6C' },
          { effects: { 8: 'skip' }, skips: 'per-card' },
        ),
        0,
      ),
    ).toEqual(play('8C'));
  });
});

describe('completeFour', () => {
  const ON = { completeFour: true };
  const start = (third = '9H 9S 4C', options = ON, pile = '3C 9C 9D') =>
    table({ seats: ['KC', 'KD', third], pile, stock: '5D 6D 7D' }, options);

  it('lets another seat make four, refill, burn the pile and move again', () => {
    const game = start();
    expect([plays(game, 1), plays(game, 2), botMove(game, 2)]).toEqual([
      [],
      ['9H 9S'],
      play('9H 9S'),
    ]);
    game.play(2, play('9S 9H'));
    expect(game.position()).toMatchObject({ turn: 2, pile: [], burned: codes('3C 9C 9D 9S 9H') });
    expect(seatOf(game, 2).hand).toEqual(codes('4C 7D 6D'));
  });

  it('allows nothing else out of turn', () => {
    expect(
      [play('9H'), PICK_UP, play('4C'), play('9H 4C')].map((move) => judge(start(), move, 2)),
    ).toEqual(['must-complete-four', 'must-complete-four', 'too-low', 'mixed-ranks']);
    expect(
      [start('9H 4C'), start(undefined, {}), start(undefined, ON, '9C 2C 9D')].map((game) =>
        judge(game, play('9H'), 2),
      ),
    ).toEqual(Array(3).fill('not-your-turn'));
  });

  it('takes cards from where the seat would play in turn', () => {
    expect(['/9H 9S', '4C/9H 9S', '//9H 9S'].map((seat) => plays(start(seat), 2))).toEqual([
      ['9H 9S'],
      [],
      [],
    ]);
  });

  it('takes all four from one hand, if they fit', () => {
    expect(['JC JD JH JS', '4C 4D 4H 4S'].map((hand) => plays(start(hand), 2))).toEqual([
      ['JC JD JH JS'],
      [],
    ]);
  });

  it('passes the turn on from a seat that goes out by it', () => {
    const game = table({ seats: ['KC', '9H 9S', 'KD'], pile: '9C 9D' }, ON);
    game.play(1, play('9H 9S'));
    expect(game.position()).toMatchObject({ out: [1], turn: 2 });
  });

  it('waits until all have arranged', () => {
    const game = table(
      { seats: ['2C 3C 4C/5C 6C 7C', '9H 9S 4D/5D 6D 7D'], pile: '9C 9D', arranging: [0] },
      ON,
    );
    expect(game.legalMoves(1)).toEqual([]);
  });
});

describe('handWithFaceUp', () => {
  const ON = { handWithFaceUp: true };
  const start = (seat = '9C 9D/9H 9S KC', options = ON, stock = '') =>
    table({ seats: [seat, 'KD'], pile: '4C', stock, quietMoves: 5 }, options);

  it('lists each count, and the bot takes them all', () => {
    expect([plays(start(), 0), botMove(start(), 0)]).toEqual([
      ['9C', '9C 9D', '9C 9D 9H', '9C 9D 9H 9S'],
      play('9C 9D 9H 9S'),
    ]);
  });

  it('takes them in any order, and tells where each came from', () => {
    const game = after(start(), play('9C 9S 9D'));
    expect(game.position()).toMatchObject({
      pile: codes('4C 9C 9S 9D'),
      quietMoves: 0,
      seats: [{ hand: [], faceUp: codes('9H KC') }, {}],
    });
    expect(game.events(1).map(({ from, cards }) => `${from.zone} ${cards}`)).toEqual([
      'hand 9C',
      'faceUp 9S',
      'hand 9D',
    ]);
  });

  it.each([
    ['part of the hand', start(), '9C 9H'],
    ['a hand of two ranks', start('9C 5D/9H'), '9C 9H'],
    ['another rank', start(), '9C 9D KC'],
    ['a stock', start(undefined, ON, '2C'), '9C 9D 9H'],
    ['the option off', start(undefined, {}), '9C 9D 9H'],
    ['a twin in place of a card of the hand', start('9C 9D/9C', { ...ON, packs: 2 }), '9C 9C'],
  ])('is refused with %s', (_, game, cards) => {
    expect(judge(game, play(cards))).toBe('wrong-zone');
  });

  it('can complete four out of turn', () => {
    const game = table({ seats: ['KD', '9H/9S'], pile: '9C 9D' }, { ...ON, completeFour: true });
    expect(plays(game, 1)).toEqual(['9H 9S']);
    game.play(1, play('9H 9S'));
    expect(game.result.winners).toEqual([1]);
  });
});
