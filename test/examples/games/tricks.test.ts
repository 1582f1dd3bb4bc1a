import { Card, createGame } from 'cardtable';
import { describe, expect, it } from 'vitest';
import { hearts } from '../../../examples/games/hearts.js';
import { spades } from '../../../examples/games/spades.js';
import { samplesOf } from '../../kit/sandbox.js';
import { after, codes } from '../../support/helpers.js';
import { lastScores, play, playable, table } from './table.js';

const playAll = (game, text) => after(game, ...codes(text).map(play));

describe('Hearts', () => {
  it('passes left in the first round, all at once, and then the 2♣ leads', () => {
    const game = createGame(hearts, { seed: 1 });
    const passed = game.position().zones.hand.map((hand) => hand.slice(0, 3));
    for (const seat of [2, 0, 3, 1]) game.play(seat, { type: 'pass', cards: passed[seat] });
    const { hand } = game.position().zones;
    expect(hand.map((cards) => cards.slice(-3).sort())).toEqual(
      [3, 0, 1, 2].map((giver) => [...passed[giver]].sort()),
    );
    expect([hand[game.turn].includes('2C'), playable(game)]).toEqual([true, '2C']);
    for (const sample of samplesOf(hearts, game, 0))
      expect(sample.hand[1]).toEqual(expect.arrayContaining(passed[0]));
  });

  it('follows suit, keeps hearts back until broken, and gives the trick to the highest of the suit led', () => {
    const game = table(hearts, { hand: ['5D 2H 4S', '9D 3S 3D', 'AS AH 5S', '7D KH 6S'] });
    expect(playable(game)).toBe('5D 4S');
    expect(playable(playAll(game, '5D'))).toBe('9D 3D');
    expect(playAll(game, '9D AH 7D').position()).toMatchObject({ turn: 1, vars: { broken: true } });
    for (const { hand } of samplesOf(hearts, game, 1))
      expect(hand[2].filter((code) => code.endsWith('D'))).toEqual([]);
  });

  it('counts 1 a heart and 13 for the queen, and ends at 100', () => {
    const game = playAll(
      table(
        hearts,
        { hand: ['5D', 'QS', '9D', '2H'], taken: ['3H 4H', '', '', ''] },
        { totals: [0, 50, 86, 1] },
      ),
      '5D QS 9D 2H',
    );
    expect(game.result).toMatchObject({ scores: [2, 50, 100, 1], winners: [3] });
  });

  it('gives the others 26 when one takes them all, and deals again', () => {
    const allHearts = Card.all.filter(({ suit }) => suit === 'hearts').join(' ');
    const game = playAll(
      table(hearts, { hand: ['AD', 'QS', '9D', '2D'], taken: [allHearts, '', '', ''] }),
      'AD QS 9D 2D',
    );
    expect(game.view(0)).toMatchObject({
      totals: [0, 26, 26, 26],
      round: 1,
      waiting: [0, 1, 2, 3],
    });
  });
});

describe('Spades', () => {
  /** The last trick, which seat 3 trumps, after these numbers of tricks. */
  function lastTrick(bids, tricks, bags = [0, 0]) {
    const rest = Card.all.filter(({ rank }) => rank !== '2');
    const taken = tricks.map((count) => rest.splice(0, 4 * count).join(' '));
    return playAll(
      table(spades, { hand: ['2D', '2C', '2H', '2S'], taken }, { vars: { bids, bags } }),
      '2D 2C 2H 2S',
    );
  }

  it('takes a bid from each seat before any card', () => {
    const game = after(createGame(spades), ...[3, 0, 4].map((tricks) => ({ type: 'bid', tricks })));
    expect([game.turn, game.legalMoves(3).length]).toEqual([3, 14]);
    expect(
      after(game, { type: 'bid', tricks: 2 })
        .legalMoves(0)
        .every(({ type, card }) => type === 'play' && !card.endsWith('S')),
    ).toBe(true);
  });

  it.each([
    ['a made bid, and a failed one', [3, 4, 3, 4], [4, 3, 3, 2], [0, 0], [61, -80]],
    [
      'a bid of 0 that is made, and one that is not',
      [0, 5, 6, 0],
      [0, 6, 6, 0],
      [0, 0],
      [160, -48],
    ],
    ['the tenth overtrick', [2, 3, 2, 3], [4, 3, 3, 2], [8, 0], [-57, 60]],
  ])('scores %s', (_, bids, tricks, bags, pairs) => {
    expect(lastScores(lastTrick(bids, tricks, bags))).toEqual([...pairs, ...pairs]);
  });

  it('carries overtricks into the next round', () => {
    expect(lastTrick([2, 3, 2, 3], [4, 3, 3, 2], [8, 0]).view(0).vars).toEqual({
      bids: [null, null, null, null],
      tricks: [0, 0, 0, 0],
      broken: false,
      bags: [1, 0],
    });
  });
});
