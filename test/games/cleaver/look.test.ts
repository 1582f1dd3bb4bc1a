import { cleaverWords as words } from 'cardtable/cleaver';
import { expect, it } from 'vitest';
import { cleaverLook as look } from '../../../src/games/cleaver/look.js';
import { after } from '../../support/helpers.js';
import { calloutsAfter, sceneOf } from '../../support/scenes.js';
import { place, table } from './table.js';

const layoutOf = (game, picked = []) => look.draw(sceneOf(game, 0, picked), words);

it.each([
  ['5S', 1],
  ['4C 5S', 2],
])('lets a card of %s be dragged to the cells that take it', (hand, handSize) => {
  const game = table('5H 2H 3H  4H 6H .  7D 8D 9D', hand, {}, { handSize });
  const { drag, pick } = layoutOf(game).seats[0].zones[1].cards.at(-1).click;
  const cells = layoutOf(game, drag ?? pick).middle.flat();
  expect(cells.flatMap(({ click }) => (click.offered ? click.play : []))).toEqual([
    place('5S', 'b4'),
    place('5S', 'd3'),
  ]);
});

it.each([
  ['All the cards have been placed.', [], 'end'],
  ['B could not place a card, which ends the game.', ['KD'], 'end'],
  ['None of the cards that were left could be placed.', ['KD'], 'pass'],
])('ends with "%s"', (ending, stock, whenBlocked) => {
  const game = table('2H 3C 4H  5C 6S 7C  8H 9C .', 'AS', { stocks: [[], stock] }, { whenBlocked });
  expect(layoutOf(game).ending).toBeUndefined();
  expect(layoutOf(after(game, place('AS', 'd2'))).ending).toBe(ending);
});

it.each([
  ['2S 3S .  . . .  . . .', 'd4', [{ text: 'A line: 3 captured!', seat: 0 }]],
  ['5H/5D . .  . . .  . . .', 'b4', [{ text: 'Three of a rank: 3 captured!', seat: 0 }]],
  ['2S 3S .  . . .  . . .', 'b2', []],
])('on %s calls out what a five on %s does', (board, cell, expected) => {
  const game = table(board, '5S', { stocks: [[], ['KD']] });
  expect(calloutsAfter(look, game, place('5S', cell))).toEqual(expected);
});
