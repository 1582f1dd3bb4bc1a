import { describe, expect, it } from 'vitest';
import { after, codes } from '../../support/helpers.js';
import { CHANCE, PICK_UP, flip, play, seatOf, table } from './table.js';

const HOUSE = { effects: { 3: 'transparent', 8: 'skip', 9: 'reverse', 10: 'burn' }, wild: ['3'] };

describe('after a play', () => {
  it.each([
    ['7C 7D 4C', 'AS KS QS', '4C QS KS'],
    ['7C 7D', 'AS', 'AS'],
    ['7C 7D 4C 4D 4H', 'AS', '4C 4D 4H'],
  ])('the hand %s is refilled to three from %s', (hand, stock, refilled) => {
    expect(seatOf(after(table({ seats: [hand, '6D'], stock }), play('7C 7D'))).hand).toEqual(
      codes(refilled),
    );
  });

  it.each([
    ['a ten', '4H', '10C', true],
    ['four of a rank', '4H 7H 7S', '7C 7D', true],
    ['three of a rank', '4H 7H', '7C 7D', false],
    ['four broken by a transparent card', '7H 7S 3H', '7C 7D', false],
    ['four transparent cards', 'KH 3H 3S', '3C 3D', true],
    ['four skips, which skip nobody', '8H 8S', '8C 8D', true],
    ['four reverses, which turn nothing', '9H 9S', '9C 9D', true],
  ])('%s: on %s, does %s burn? %s', (_, pile, cards, burns) => {
    const game = after(table({ seats: [`${cards} AC`, 'AD', 'AH'], pile }, HOUSE), play(cards));
    const burned = burns ? codes(`${pile} ${cards}`) : [];
    expect(game.position()).toMatchObject({ burned, turn: burns ? 0 : 1, direction: 1 });
  });

  it.each([
    ['a skip passes over one seat', ['8C AC', 'AD', 'AH', 'AS'], '8C', 2],
    ['two skips act once', ['8C 8D AC', 'AD', 'AH', 'AS'], '8C 8D', 2],
    ['a skip counts only seats still in', ['8C AC', '', 'AH', 'AS'], '8C', 3],
    ['a skip between two comes back', ['8C AC', 'AD'], '8C', 0],
    ['two reverses act once', ['9C 9D AC', 'AD', 'AH', 'AS'], '9C 9D', 3],
    ['going out passes the turn', ['7C', 'AD', 'AH'], '7C', 1],
    ['going out on a ten passes the turn', ['10C', 'AD', 'AH'], '10C', 1],
    ['going out on four skips skips nobody', ['8C 8D 8H 8S', 'AD', 'AH'], '8C 8D 8H 8S', 1],
    ['going out on a burn passes over seats that are out', ['10C', '', 'AH', 'AS'], '10C', 2],
    ['going out on a skip still skips', ['8C', 'AD', 'AH'], '8C', 2],
    ['going out on a reverse still turns', ['9C', 'AD', 'AH'], '9C', 2],
  ])('%s', (_, seats, cards, turn) => {
    expect(after(table({ seats }, HOUSE), play(cards)).turn).toBe(turn);
  });

  it('a seat that refills, or has table cards, is not out', () => {
    expect(after(table({ seats: ['7C', 'AD'], stock: '4S' }), play('7C')).result).toBeNull();
    expect(after(table({ seats: ['7C / / 4S', 'AD'] }), play('7C')).result).toBeNull();
  });
});

describe('the end', () => {
  it('comes when one seat is left, and ranks seats as they went out', () => {
    const game = after(
      table({ seats: ['/ / 10C', 'AD KD / 4D', '', '3S'], turn: 3 }),
      play('3S'),
      flip(0),
    );
    expect(game.result).toEqual({
      reason: 'finished',
      winners: [2],
      ranking: [[2], [3], [0], [1]],
      scores: [0, 3, 0, 0],
    });
    expect(game.events(null).slice(-2)).toMatchObject([
      { type: 'out', seat: 0 },
      { type: 'end', reason: 'finished' },
    ]);
  });

  it('comes to seats that hand a card back and forth for ever', () => {
    const game = table({ seats: ['3C 4C', '6D 7D'] }, { afterPickUp: 'same' });
    while (!game.result) after(game, play('3C'), PICK_UP);
    expect([game.moveCount, game.result.reason]).toEqual([200, 'stalemate']);
  });

  it('ranks a stalemate by who is out, then by fewest cards', () => {
    const game = after(
      table({ seats: ['3C 4C 6C', '6D', '', 'AS / KS'], quietMoves: 199 }),
      play('3C'),
    );
    expect(game.result).toEqual({
      reason: 'stalemate',
      winners: [2],
      ranking: [[2], [1], [0, 3]],
      scores: [2, 1, 0, 2],
    });
  });

  it.each([
    ['a play from the hand', { seats: ['KC 4C'] }, play('KC'), 6],
    ['a pick-up', { seats: ['4C'] }, PICK_UP, 6],
    ['a refill', { seats: ['KC'], stock: '4S' }, play('KC'), 0],
    ['a failed chance', { seats: ['4C'], stock: '4S' }, CHANCE, 0],
    ['a face-up card', { seats: ['/ KC 4C'] }, play('KC'), 0],
    ['a face-up card picked up', { seats: ['/ 4C'] }, { ...PICK_UP, faceUp: '4C' }, 0],
    ['a failed flip', { seats: ['/ / 4C'] }, flip(0), 0],
    ['a burn', { seats: ['10C 4C'] }, play('10C'), 0],
    ['going out', { seats: ['KC'] }, play('KC'), 0],
  ])('counts quiet moves after %s', (_, { seats, stock }, move, quietMoves) => {
    const game = table(
      { seats: [...seats, 'AD', 'AH'], stock, pile: '9H', quietMoves: 5 },
      { takeFaceUp: true },
    );
    expect(after(game, move).position().quietMoves).toBe(quietMoves);
  });
});
