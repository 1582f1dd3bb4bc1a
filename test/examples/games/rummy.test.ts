import { describe, expect, it } from 'vitest';
import { ginRummy } from '../../../examples/games/gin-rummy.js';
import { after, codes, judge } from '../../support/helpers.js';
import { lastScores, table } from './table.js';

const STOCK = '10C 10D 10H';
const knock = (card) => ({ type: 'knock', card });
const FINISH = { type: 'finish' };
const toDiscard = (hand, other) =>
  table(ginRummy, { stock: STOCK, hand: [hand, other] }, { vars: { phase: 'discard' } });

describe('Gin Rummy', () => {
  it('does not let a card from the discards go straight back', () => {
    const game = after(table(ginRummy, { stock: STOCK, discards: 'KS', hand: ['2C 9D', '3C'] }), {
      type: 'take',
      from: { zone: 'discards' },
    });
    expect(['KS', '9D'].map((card) => judge(game, { type: 'discard', card }))).toEqual([
      'not-offered',
      'ok',
    ]);
  });

  it('allows a knock with 10 but not with 11, with the ace low and each card in one meld', () => {
    // The 7♥ serves the run, and the other three sevens the set. Q K A is no run.
    expect(judge(toDiscard('7C 7D 7S 7H 8H 9H 4S AS 3C 2D KC', '2C'), knock('KC'))).toBe('ok');
    expect(judge(toDiscard('7C 7D 7S 7H 8H 9H 4S AS 4C 2D KC', '2C'), knock('KC'))).toBe(
      'broken-rule',
    );
    expect(judge(toDiscard('QS KS AS 2D', '2C'), knock('2D'))).toBe('broken-rule');
  });

  it('scores the difference, after the defender has melded and laid off', () => {
    const game = after(toDiscard('4H 5H 6H 3S KC', '9C 9D 9S 7H QD'), knock('KC'), {
      type: 'meld',
      cards: codes('9S 9C 9D'),
    });
    const onto = { zone: 'meld', seat: 0, slot: 0 };
    expect(judge(game, { type: 'layOff', card: 'QD', onto })).toBe('broken-rule');
    expect(lastScores(after(game, { type: 'layOff', card: '7H', onto }, FINISH))).toEqual([7, 0]);
  });

  it('gives the defender 25 for as little deadwood', () => {
    expect(lastScores(after(toDiscard('4H 5H 6H 3S KC', '3D'), knock('KC'), FINISH))).toEqual([
      0, 25,
    ]);
  });

  it('gives 25 for gin, on which nothing is laid off', () => {
    const game = after(toDiscard('4H 5H 6H KC', '7H'), knock('KC'));
    expect(game.legalMoves(1)).toEqual([FINISH]);
    expect(lastScores(after(game, FINISH))).toEqual([32, 0]);
  });

  it('scores nothing when two cards are left', () => {
    const game = table(ginRummy, { stock: STOCK, hand: ['2C', '3C'] });
    expect(
      lastScores(
        after(game, { type: 'take', from: { zone: 'stock' } }, { type: 'discard', card: '2C' }),
      ),
    ).toEqual([0, 0]);
  });
});
