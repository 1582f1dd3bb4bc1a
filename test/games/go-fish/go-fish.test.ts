import { createGame, loadGame } from 'cardtable';
import { goFish } from 'cardtable/games';
import { kitWords, quickBot } from 'cardtable/kit';
import { describe, expect, it } from 'vitest';
import { goFish as example } from '../../../examples/games/go-fish.js';
import { after, codes, inputFor, refusal } from '../../support/helpers.js';
import { layoutOf } from '../melds/support.js';
import { expectVersion1, stacked, table, told } from '../support.js';

const ask = (target, rank) => ({ type: 'ask', target, rank });
const SEVENS = ask(2, '7');

/** Three seats. The stock is written from the top down. */
const start = (asker, target, stock, options, rules = goFish) =>
  table(
    rules,
    { hand: [asker, '2C 3C', target], stock: codes(stock).reverse().join(' ') },
    { options },
  );
const asked = (...settings) => after(start(...settings), SEVENS);
const zonesOf = (game) => game.position().zones;

describe('the deal', () => {
  it.each([
    [2, 7],
    [3, 7],
    [4, 5],
    [6, 5],
  ])('gives %i players %i cards each', (players, size) => {
    const game = stacked(goFish, '', { players });
    expect([game.turn, zonesOf(game).stock.length]).toEqual([0, 52 - players * size]);
  });

  it.each([
    [false, '9C 9D 9H 9S', '5C 5H 5S'],
    [true, '5C 5H 9C 9D 9H 9S', '5S'],
  ])('with pairs %s lays down %s', (pairs, books, hand) => {
    const cards = '5S 2C 9S 3C 5H 4C 9H 6C 5C 7C 9D 8C 9C 10C';
    const zones = zonesOf(stacked(goFish, cards, { players: 2, options: { pairs } }));
    expect([zones.books[0], zones.hand[0].toSorted()]).toEqual([codes(books), codes(hand)]);
  });
});

it('offers each rank in the hand, of each other seat that has cards', () => {
  expect(start('7C 7H KS', '', '').legalMoves(0)).toEqual([ask(1, '7'), ask(1, 'K')]);
});

describe('a hit', () => {
  it('gets every card of the rank, and keeps the turn', () => {
    const game = start('7C KS', '7D 7H 4S', 'QS', { askedGoesNext: true });
    expect(told(goFish, game, 0, SEVENS, 1)).toEqual([
      'Fox asks Hare for sevens.',
      'Hare hands over two sevens.',
    ]);
    expect([game.turn, zonesOf(game).hand[2], zonesOf(game).stock]).toEqual([0, ['4S'], ['QS']]);
  });

  it('refills the asker and then the target', () => {
    const game = start('7C 7D 7H', '7S', '2H 3H 4H 5H 6H 8H 9H 10H', { refill: 5 });
    expect(told(goFish, game, 0, SEVENS, 1).slice(1)).toEqual([
      'Hare hands over one seven.',
      'Fox lays down a book of sevens.',
      'Fox refills an empty hand with 5 cards.',
      'Hare refills an empty hand with 3 cards.',
    ]);
    const { hand } = zonesOf(game);
    expect([game.turn, hand[0], hand[2]]).toEqual([0, codes('2H 3H 4H 5H 6H'), codes('8H 9H 10H')]);
  });

  it.each([false, true])(
    'that leaves no cards passes the turn on, with askedGoesNext %s',
    (askedGoesNext) => {
      expect(asked('7C 7D 7H', '7S 2D', '', { askedGoesNext }).turn).toBe(1);
    },
  );

  it('lays down the pairs of a refill, and refills again', () => {
    const game = asked('7C', '7D 2D', '4C 4D 9S KH 5S', { pairs: true, refill: 2 });
    const { hand, books } = zonesOf(game);
    expect([game.turn, hand[0], books[0]]).toEqual([0, codes('9S KH'), codes('7C 7D 4C 4D')]);
  });
});

describe('going fishing', () => {
  it('shows a lucky draw, and asks again', () => {
    const game = start('7C', '4S', '7D QS', { askedGoesNext: true });
    expect(told(goFish, game, 0, SEVENS, 2)).toEqual([
      'Fox asks you for sevens. Go fish!',
      'Fox makes a lucky draw: 7♦.',
    ]);
    expect(game.turn).toBe(0);
  });

  it.each([
    ['7D', false],
    ['8D', true],
  ])('keeps the %s secret with luckyDraw %s', (card, luckyDraw) => {
    const game = asked('7C', '4S', `${card} QS`, { luckyDraw });
    expect([game.turn, zonesOf(game).hand[0]]).toEqual([1, ['7C', card]]);
    expect(JSON.stringify([game.view(1), game.events(1)])).not.toContain(`"${card}"`);
  });

  it.each([
    ['9S', false, 1, 4],
    ['9S', true, 2, 4],
    ['', false, 1, 0],
    ['', true, 2, 0],
  ])(
    'from "%s" with askedGoesNext %s gives seat %i the turn',
    (stock, askedGoesNext, turn, laid) => {
      const game = asked('7C 9C 9D 9H', '4S', stock, { askedGoesNext });
      expect([game.turn, zonesOf(game).books[0].length]).toEqual([turn, laid]);
    },
  );

  it('is a miss even if a refill then brings the rank', () => {
    const game = asked('7C', '4S', '7D 7H', { pairs: true, luckyDraw: false });
    expect([game.turn, zonesOf(game).hand[0]]).toEqual([1, ['7H']]);
  });

  it('passes over a seat that has no cards', () => {
    const game = table(goFish, { hand: ['', '4S', '4C', '7C'] }, { turn: 3 });
    expect(after(game, SEVENS).turn).toBe(1);
  });
});

it.each([
  [false, '7C 7D 7H', [1, 1, 0], [[0, 1], [2]]],
  [true, '7C', [1, 2, 0], [[1], [0], [2]]],
])('with pairs %s ends when all is in books, and scores them', (pairs, cards, scores, ranking) => {
  const diagram = { hand: [cards, '', '7S'], books: ['', '2C 2D 2H 2S', ''] };
  expect(after(table(goFish, diagram, { options: { pairs } }), SEVENS).result).toMatchObject({
    scores,
    ranking,
  });
});

describe('the quick move', () => {
  const quick = (game) => quickBot(goFish)(inputFor(game));

  it('asks a seat for a rank that it has asked for', () => {
    const game = table(goFish, { hand: ['2C 3C 7C 9C', '4S', '7D 5S'] }, { turn: 2 });
    expect(quick(after(game, ask(1, '7')))).toEqual(SEVENS);
  });

  it('forgets a rank that has been handed over', () => {
    const game = table(goFish, { hand: ['7C 9C', '4S', '7D 5S'] }, { turn: 2 });
    after(game, ask(1, '7'), SEVENS, ask(1, '7'), ask(0, '4'), ask(0, '5'));
    expect(quick(game).rank).toBe('9');
  });

  it('tries each ask before it repeats one, and then the oldest', () => {
    const game = table(goFish, { hand: ['7C 9C KC', '4S'] });
    after(game, ask(1, '9'), ask(0, '4'), ask(1, '7'), ask(0, '4'));
    expect(quick(game)).toEqual(ask(1, 'K'));
    expect(quick(after(game, ask(1, 'K'), ask(0, '4')))).toEqual(ask(1, '9'));
  });
});

it('shows the hand by rank, the books, and each seat’s last ask', () => {
  const diagram = {
    hand: ['KS 7C 2H KD', '4S', '7D 5S'],
    books: ['', '9C 9D 9H 9S JC JD JH JS', ''],
  };
  const { seats } = layoutOf(
    goFish,
    after(table(goFish, diagram), SEVENS, ask(1, 'K'), ask(0, '4')),
    0,
  );
  expect(seats[0].zones[0].cards.map(({ code }) => code)).toEqual(codes('2H 7C 7D KD KS'));
  expect(seats.map(({ notes }) => notes)).toEqual([
    ['0 books', 'Asked Owl for kings: go fish'],
    ['2 books', '(9 J)', 'Asked you for fours: go fish'],
    ['0 books'],
  ]);
});

it('teaches the options that were chosen', () => {
  const help = (options) =>
    kitWords(goFish)
      .help(createGame(goFish, { players: 2, options }).options)
      .join(' ');
  expect(help({ pairs: true, askedGoesNext: true, refill: 5 })).toMatch(
    /two cards.*whom you asked.*show the card.*5 cards/,
  );
  expect(help({ luckyDraw: false })).not.toMatch(/two cards|whom you asked|show the card/);
});

it.each([{ luckyDraw: 1 }, { pairs: 'no' }, { refill: 8 }, { askedGoesNext: 0 }])(
  'names the bad option %j',
  (options) => {
    const { message } = refusal(() => createGame(goFish, { players: 2, options }));
    expect(message).toContain(`${Object.keys(options)} must be`);
  },
);

describe('version 1', () => {
  it('replays as the example plays', () => {
    expectVersion1(goFish, example, { players: 3, moves: 30, restartEvery: 13 });
  });

  it('has no lucky draw, and is not touched by options', () => {
    const save = start('7C', '4S', '7D QS', undefined, example).save();
    const game = loadGame(goFish, { ...save, options: { pairs: true, askedGoesNext: true } });
    expect([after(game, SEVENS).turn, zonesOf(game).hand[0]]).toEqual([1, ['7C', '7D']]);
  });
});
