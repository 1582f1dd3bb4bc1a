import { createGame } from 'cardtable';
import { idiot } from 'cardtable/idiot';
import { expect, it } from 'vitest';
import { after, refusal } from '../../support/helpers.js';
import { play, table } from './table.js';

const seats = [
  { hand: ['9S', 'QD'], faceUp: ['AS'], faceDown: ['7H'], known: ['QD'] },
  { hand: ['6C'], faceUp: [], faceDown: ['8S'], known: [] },
];
const from = (position) => createGame(idiot, { players: 2, position });

it('fills in what a position leaves out', () => {
  expect(from({ seats }).position()).toEqual({
    stock: [],
    pile: [],
    burned: [],
    seats,
    turn: 0,
    direction: 1,
    arranging: [],
    out: [],
    quietMoves: 0,
  });
  expect(from({ seats: [{}, seats[1]] }).position()).toMatchObject({ out: [0], turn: null });
});

it.each([
  [{ seats: [seats[0]] }, 'seats'],
  [{ seats: [{}, {}] }, 'seats'],
  [{ seats, stock: ['9S'] }, 'stock'],
  [{ seats, pile: ['??'] }, 'pile[0]'],
  [{ seats: [{ hand: ['2C'], known: ['2C', '2C'] }, seats[1]] }, 'seats[0].known'],
  [{ seats, out: [1] }, 'out'],
  [{ seats, turn: 2 }, 'turn'],
  [{ seats, turn: null }, 'turn'],
  [{ seats, turn: 0, quietMoves: 200 }, 'turn'],
  [{ seats, arranging: [0] }, 'seats[0]'],
  [{ seats, arranging: [5] }, 'arranging'],
  [{ seats, deck: [] }, 'deck'],
])('refuses %j', (position, place) => {
  expect(refusal(() => from(position))).toMatchObject({
    code: 'invalid-position',
    message: expect.stringContaining(`position.${place} `),
  });
});

it('hides the stock, face-down cards and other hands', () => {
  const game = from({ seats, stock: ['4D'], pile: ['3C'] });
  expect(game.view(1)).toEqual({
    ...game.position(),
    stock: ['??'],
    seats: [
      { ...seats[0], hand: ['??', '??'], faceDown: ['??'] },
      { ...seats[1], faceDown: ['??'] },
    ],
    seat: 1,
    options: game.options,
  });
  expect(game.view(null).seats[1].hand).toEqual(['??']);
});

it('tells a play, a private refill and a burn in order', () => {
  const game = after(table({ seats: ['10C', '6D'], pile: '4H', stock: 'KS' }), play('10C'));
  const told = (reader) =>
    game
      .events(reader)
      .map(({ cause, from, to, cards }) => `${cause} ${from.zone}>${to.zone} ${cards}`);
  expect(told(0)).toEqual(['play hand>pile 10C', 'draw stock>hand KS', 'burn pile>burned 4H,10C']);
  expect(told(1)[1]).toBe('draw stock>hand ??');
});
