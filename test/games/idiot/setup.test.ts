import { createGame } from 'cardtable';
import { idiot, idiotPresets } from 'cardtable/idiot';
import { describe, expect, it } from 'vitest';
import { after, codes, judge, refusal } from '../../support/helpers.js';
import { arrange, play, seatOf, table } from './table.js';

describe('the deal', () => {
  it.each([
    [2, 1, 34],
    [5, 1, 7],
    [6, 2, 50],
    [10, 2, 14],
  ])('for %i has %i packs and a stock of %i', (players, packs, stock) => {
    const game = createGame(idiot, { players, seed: 1 });
    expect([game.options.packs, game.position().stock.length, game.position().pile]).toEqual([
      packs,
      stock,
      [],
    ]);
    for (const seat of game.position().seats)
      expect(Object.values(seat).map((row) => row.length)).toEqual([3, 3, 3, 0]);
  });
});

describe('options', () => {
  const optionsOf = (options, players = 2) => createGame(idiot, { players, options }).options;

  it('come from the presets', () => {
    const standard = {
      effects: { 2: 'reset', 5: 'lower', 10: 'burn' },
      wild: ['2', '5', '10'],
      chance: 'when-stuck',
      afterPickUp: 'next',
      voluntaryPickUp: true,
      takeFaceUp: false,
      firstPlayer: 'lowest-card',
      stalemateAfter: 200,
    };
    expect(idiotPresets).toEqual({
      idiot: standard,
      'idiot-2008': { ...standard, chance: 'on-pick-up', afterPickUp: 'same', firstPlayer: 0 },
      shithead: {
        ...standard,
        effects: { 2: 'reset', 10: 'burn' },
        wild: ['2', '10'],
        chance: 'never',
        takeFaceUp: true,
      },
    });
    expect(optionsOf()).toEqual({
      ...standard,
      packs: 1,
      boundByLower: [],
      skips: 'once',
      completeFour: false,
      handWithFaceUp: false,
    });
  });

  it('are replaced whole by an override, and can be passed on', () => {
    const options = optionsOf({ preset: 'shithead', effects: { 8: 'skip' } });
    expect(options.effects).toEqual({ 8: 'skip' });
    expect(optionsOf(options)).toEqual(options);
  });

  it.each([
    { packs: 1 },
    { firstPlayer: 6 },
    { stalemateAfter: 0 },
    { wild: ['1'] },
    { effects: { 7: 'boom' } },
    { effects: [] },
    { chanse: 'never' },
  ])('refuse %j for six players', (options) => {
    const error = refusal(() => optionsOf(options, 6));
    expect(error).toMatchObject({
      code: 'invalid-options',
      message: expect.stringContaining(Object.keys(options)[0]),
    });
  });
});

describe('arranging', () => {
  const seats = ['3C 9C KC / 4C 10C AC / 6C', '3D 9D KD / 4D 10D AD / 6D'];
  const start = (options) => table({ seats, arranging: [0, 1] }, options);

  it('lists each set of three once, with two packs too', () => {
    expect(start().legalMoves(1)).toHaveLength(20);
    const pairs = table({ seats: ['3C 4C 6C / 3C 4C 6C', seats[1]], arranging: [0] }, { packs: 2 });
    expect(pairs.legalMoves(0)).toHaveLength(7);
  });

  it('goes in any order of seats, once each', () => {
    const game = start();
    game.play(1, arrange('AD KD 10D'));
    expect(seatOf(game, 1)).toMatchObject({
      hand: codes('3D 9D 4D'),
      faceUp: codes('AD KD 10D'),
      known: ['4D'],
    });
    expect([game.turn, judge(game, arrange('AD KD 10D'), 1), judge(game, play('3C'))]).toEqual([
      0,
      'not-your-turn',
      'must-arrange',
    ]);
    expect(judge(after(game, arrange('4C 10C AC')), arrange('4C 10C AC'))).toBe('already-arranged');
  });

  it('takes only the six visible cards, once each', () => {
    expect(
      ['6C 3C 4C', 'AC AC KC', 'AC KC'].map((cards) => judge(start(), arrange(cards))),
    ).toEqual(['not-held', 'not-held', 'malformed-move']);
  });

  it.each([
    ['the lowest card', '3C 4C 9C', '9D 10D AD', {}, 1],
    ['the lower seat on a tie', '4C 10C AC', '4D 10D AD', {}, 0],
    ['no wild card', '3C 9C KC', '4D 10D AD', { wild: ['3'] }, 0],
    ['no card with an effect', '3C 9C KC', '4D 10D AD', { effects: { 3: 'skip' } }, 0],
    ['seat 0 if no card is plain', '4C 10C AC', '4D 10D AD', { wild: ['3', '9', 'K'] }, 0],
    ['the seat in the options', '4C 10C AC', '3D 4D 9D', { firstPlayer: 1 }, 1],
  ])('is followed by the first player: %s', (_, first, second, options, seat) => {
    expect(after(start(options), arrange(first), arrange(second)).turn).toBe(seat);
  });
});
