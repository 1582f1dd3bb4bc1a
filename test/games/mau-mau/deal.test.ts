import { Deck, RANKS, createGame, createRandom, fisherYates, randomSwaps } from 'cardtable';
import { mauMau, mauMauPresets } from 'cardtable/mau-mau';
import { describe, expect, it } from 'vitest';
import { refusal } from '../../support/helpers.js';
import { handSizes } from './table.js';

const dealt = (players, options = {}, seed = 1) => createGame(mauMau, { players, options, seed });
const everyRank = (effect, count = 13) =>
  Object.fromEntries(RANKS.slice(0, count).map((rank) => [rank, effect]));

describe('options', () => {
  it('come from the presets', () => {
    const columns = {
      packSize: [52, 32, 32, 52],
      handSize: [6, 5, 4, undefined],
      dealer: [0, 0, 0, 0],
      shuffle: ['swaps', 'fisher-yates', 'fisher-yates', 'fisher-yates'],
      cutGifts: [3, 0, 0, 0],
      effects: [
        { 7: 'draw-two', 8: 'skip', J: 'wild', Q: 'reverse', A: 'play-again' },
        { 7: 'draw-two', 8: 'skip', J: 'wild' },
        { 7: 'draw-two', A: 'skip', Q: 'wild' },
        { 8: 'wild' },
      ],
      openingCard: ['plain', 'as-played', 'as-played', 'redraw'],
      voluntaryDraw: [true, true, true, true],
      afterDraw: ['play-drawn', 'play-drawn', 'end-turn', 'end-turn'],
      stackPenalties: [true, true, true, true],
      penaltyEndsTurn: [false, true, true, true],
      skipDefence: [false, false, true, false],
      wildOnWild: [false, false, true, true],
      lastCardCall: [true, true, false, false],
      wildFinish: ['lay-down', 'double', 'plain', 'plain'],
      points: [{ J: 20, A: 10 }, { J: 20, Q: 3, K: 4, A: 11 }, {}, { 8: 50 }],
      winnerPoints: [-10, 0, 0, 0],
    };
    for (const [key, values] of Object.entries(columns)) {
      expect(
        Object.values(mauMauPresets).map((preset) => preset[key]),
        key,
      ).toEqual(values);
    }
  });

  it.each([
    [8, {}, { packs: 1 }],
    [9, {}, { packs: 2 }],
    [6, { preset: 'german' }, { packs: 1 }],
    [3, { handSize: 17 }, { packs: 2 }],
    [2, { handSize: 2 }, { cutGifts: 2 }],
    [2, { preset: 'crazy-eights' }, { handSize: 7 }],
    [3, { preset: 'crazy-eights' }, { handSize: 5 }],
  ])('for %i players with %j include %j', (players, options, expected) => {
    const game = dealt(players, options);
    expect(game.options).toMatchObject(expected);
    expect(dealt(players, game.options).position()).toEqual(game.position());
  });

  it.each([
    [{ handSize: 17, packs: 1 }, 'handSize'],
    [{ handSize: 1e9 }, 'handSize'],
    [{ handSize: 2, cutGifts: 3 }, 'cutGifts'],
    [{ effects: everyRank('skip', 10) }, 'cutGifts'],
    [{ effects: { '1C': 'skip' } }, 'effects'],
    [{ dealer: 3 }, 'dealer'],
    [{ limit: 81 }, 'limit'],
  ])('%j are refused at once', (options, key) => {
    expect(refusal(() => dealt(3, options))).toMatchObject({
      code: 'invalid-options',
      message: expect.stringContaining(key),
    });
  });
});

describe('the deal', () => {
  it.each([
    ['swaps', randomSwaps(1000)],
    ['fisher-yates', fisherYates],
  ])('shuffles by %s, and deals singly from the seat after the dealer', (shuffle, shuffler) => {
    const top = Deck.standard().shuffle(createRandom(1), shuffler).codes.reverse();
    const { hands, pile, turn } = dealt(3, {
      shuffle,
      cutGifts: 0,
      handSize: 2,
      dealer: 1,
    }).position();
    expect([hands, pile, turn]).toEqual([
      [
        [top[1], top[4]],
        [top[2], top[5]],
        [top[0], top[3]],
      ],
      [top[6]],
      2,
    ]);
  });
});

describe('a special opening card', () => {
  const opened = (effect, options) =>
    dealt(4, { effects: everyRank(effect), cutGifts: 0, ...options });

  it.each([
    ['draw-two', {}, { turn: 1, penalty: 2 }],
    ['skip', {}, { turn: 2, skip: false }],
    ['skip', { skipDefence: true }, { turn: 1, skip: true }],
    ['reverse', {}, { turn: 3, direction: -1 }],
    ['play-again', {}, { turn: 0 }],
    ['wild', {}, { turn: 1, wish: null }],
  ])('with %s and %j acts as the dealer’s play, or not at all', (effect, options, expected) => {
    expect(opened(effect, { ...options, openingCard: 'as-played' }).position()).toMatchObject(
      expected,
    );
    expect(opened(effect, options).position()).toMatchObject({
      turn: 1,
      penalty: 0,
      skip: false,
      direction: 1,
    });
  });

  it('can make the seat before the dealer draw four', () => {
    expect(handSizes(opened('previous-draws-four', { openingCard: 'as-played' }))).toEqual([
      6, 6, 6, 10,
    ]);
  });

  it('goes under the stock on a redraw, unless all are special', () => {
    const effects = everyRank('draw-two', 12);
    const plain = dealt(4, { effects, cutGifts: 0 }).position();
    const turned = [...plain.stock, ...plain.pile].reverse();
    const ace = turned.findIndex((code) => code[0] === 'A');
    expect(ace).toBeGreaterThan(0);
    expect(dealt(4, { effects, cutGifts: 0, openingCard: 'redraw' }).position()).toMatchObject({
      pile: [turned[ace]],
      stock: [...turned.slice(ace + 1), ...turned.slice(0, ace)].reverse(),
    });
    expect(opened('draw-two', { openingCard: 'redraw' }).position()).toEqual(plain);
  });
});
