import { golf } from 'cardtable/games';
import { quickBot } from 'cardtable/kit';
import { describe, expect, it } from 'vitest';
import { golf as example } from '../../../examples/games/golf.js';
import { after, codes, inputFor, judge, times } from '../../support/helpers.js';
import { shown } from '../shown.js';
import { expectVersion1, lastScores, stacked, table, told } from '../support.js';

const [DRAW, DISCARD, KNOCK] = ['draw', 'discard', 'knock'].map((type) => ({ type }));
const at = (slot, seat = 0) => ({ zone: 'grid', seat, slot });
const swap = (slot) => ({ type: 'swap', place: at(slot) });
const take = (slot) => ({ type: 'takeDiscard', place: at(slot) });
const lookAt = (seat, a, b) => ({ type: 'lookAt', first: at(a, seat), second: at(b, seat) });

const GRIDS = ['AS KH QD 7C', '7H 7D KS KC', '2S 10S JS 5S'];

function laid(grids, rest) {
  const zones = { grid: grids.map((text) => text.split(' ')), stock: '2D 3D 4D', discards: '9C' };
  return table(golf, zones, { players: grids.length, ...rest });
}

/** A hole whose `setup` finds these cards, once every seat has looked at its first two. */
function begun(cards, players = 2, rest = {}) {
  const game = stacked(golf, cards, { players, ...rest });
  for (let seat = 0; seat < players; seat++) game.play(seat, lookAt(seat, 0, 1));
  return game;
}
const typesOf = (game) => [...new Set(game.legalMoves(game.turn).map(({ type }) => type))];
const gridOf = (game) => game.position().zones.grid[0].flat();

describe('a hole', () => {
  it('is dealt a place at a time, and then the first discard', () => {
    const game = begun('AS 2S 3S 4S 5S 6S 7S 8S 9S');
    expect([gridOf(game), game.view(0).zones.discards]).toEqual([codes('AS 3S 5S 7S'), ['9S']]);
  });

  it('starts with one look at two different cards of one’s own, which nobody else sees', () => {
    const game = stacked(golf, 'AS 2S 3S 4S 5S 6S 7S 8S', { players: 2 });
    for (const move of [lookAt(1, 2, 2), lookAt(0, 0, 1)])
      expect(judge(game, move, 1)).toBe('not-offered');
    expect(told(golf, game, 1, lookAt(1, 0, 3), 1).join(' ')).toMatch(/2♠.*8♠/);
    expect(JSON.stringify([game.events(0), game.view(0)])).not.toMatch(/"[28]S"/);
    expect([game.legalMoves(1), judge(game, DRAW, 0)]).toEqual([[], 'not-now']);
    expect(game.view(1).zones.grid[1].flat()).toEqual(times(4, () => '??'));
  });

  it.each([0, 1, 5])('numbered %i is begun by the next seat round', (round) => {
    expect(begun('', 3, { round }).turn).toBe(round % 3);
  });

  it('ends a turn after a knock for each other seat, and scores the cards alone', () => {
    const game = laid(GRIDS, { turn: 1 });
    expect(told(golf, game, 1, KNOCK)).toEqual(['Owl knocks. Everyone else has one more turn.']);
    for (const seat of [2, 0]) {
      expect([game.turn, typesOf(game)]).toEqual([seat, ['draw', 'takeDiscard']]);
      after(game, DRAW, DISCARD);
    }
    expect(lastScores(game)).toEqual([18, 14, 27]);
  });

  it('has no penalty for a knocker who is not lowest, and turns every card up', () => {
    const game = after(laid(GRIDS.slice(0, 2)), KNOCK, DRAW, DISCARD);
    const { scores, zones } = game.events(null).find(({ type }) => type === 'round');
    expect([scores, zones.grid[0].flat()]).toEqual([[18, 14], codes(GRIDS[0])]);
  });

  it('of six seats ends once the 27th card is put down', () => {
    const game = begun('', 6);
    expect(game.view(0).zones.stock).toHaveLength(27);
    times(26, () => after(game, DRAW, DISCARD));
    expect(after(game, DRAW).view(0).round).toBe(0);
    expect(after(game, DISCARD).view(0).round).toBe(1);
  });

  it.each([
    [7, undefined],
    [8, [1]],
  ])('numbered %i leaves the winners %j', (round, winners) => {
    const game = after(laid(GRIDS.slice(0, 2), { round, totals: [50, 53] }), KNOCK, DRAW, DISCARD);
    expect(game.result?.winners).toEqual(winners);
  });
});

describe('a turn', () => {
  it('swaps a drawn card in unseen, and discards the old one', () => {
    const game = laid(GRIDS);
    expect(told(golf, game, 0, DRAW, 1)).toEqual(['Fox draws from the stock.']);
    expect(typesOf(game)).toEqual(['swap', 'discard']);
    expect(told(golf, game, 0, swap(2), 1)).toEqual([
      'Fox swaps it for their card 3.',
      'Fox discards Q♦.',
    ]);
    expect([gridOf(game), game.turn]).toEqual([codes('AS KH 4D 7C'), 1]);
  });

  it('takes the discard in place of a card', () => {
    const game = after(laid(GRIDS), take(3));
    expect([gridOf(game), game.view(1).zones.discards]).toEqual([codes('AS KH QD 9C'), ['7C']]);
  });

  it('adds the place that it fills to those seen', () => {
    expect(after(begun(''), take(3)).view(1).vars.seen).toEqual([
      [0, 1, 3],
      [0, 1],
    ]);
  });
});

describe('the table', () => {
  const DISCARDS = { zone: 'discards' };

  it('names each choice, the hole and the knocker', () => {
    const game = laid(GRIDS, { round: 2 });
    expect(shown(golf, game).prompt).toBe('Draw from the stock, take the discard, or knock.');
    const { prompt, signs, seats } = shown(golf, after(game, KNOCK), { seat: 1 });
    expect(prompt).toBe('This is your last turn. Draw from the stock, or take the discard.');
    expect(signs).toContain('Hole 3 of 9');
    expect(seats.map(({ notes }) => notes.includes('Knocked'))).toEqual([true, false, false]);
  });

  it('takes the discard with a tap on it, and one on a card', () => {
    const game = laid(GRIDS);
    const picked = shown(golf, game).zoneAt(DISCARDS).click.pick;
    expect(shown(golf, game, { picked }).zoneAt(at(2)).click.play).toEqual(take(2));
  });

  it('discards a drawn card with a tap on the discards', () => {
    const { prompt, zoneAt } = shown(golf, after(laid(GRIDS), DRAW));
    expect(prompt).toBe('Swap the card for one of your four, or discard it.');
    expect(zoneAt(DISCARDS).click.play).toEqual(DISCARD);
  });
});

describe('the quick move', () => {
  const quick = (game) => quickBot(golf)(inputFor(game));
  /** Seat 0 has looked at the first two, and the last two are the discard and the top of the stock. */
  const having = (text) => {
    const [first, second, ...rest] = codes(text);
    return begun([first, 'QC', second, 'QD', 'JC', 'QH', 'JD', 'QS', ...rest]);
  };

  it.each([
    ['3C 9D 4H', take(1)],
    ['3C 9D 5H', DRAW],
    ['AS KH 9H', DRAW],
    ['AS KH 4H', take(2)],
  ])('with %s makes %j', (cards, move) => {
    expect(quick(having(cards))).toEqual(move);
  });

  it.each([
    ['3C 9D 10H 8H', swap(1)],
    ['3C 9D 10H 9H', DISCARD],
    ['3C 2D 10H 5H', swap(2)],
    ['3C 2D 10H 6H', DISCARD],
  ])('with %s drawn makes %j', (cards, move) => {
    expect(quick(after(having(cards), DRAW))).toEqual(move);
  });

  it.each([
    ['AS KH 9H 3C 10C 4D 10D', KNOCK],
    ['AS KH 9H 3C 10C 5D 10D', DRAW],
    ['AS KH 9H 3C 10C 5D 4D', DRAW],
  ])('that has filled its other places from %s makes %j', (cards, move) => {
    const game = having(cards);
    for (const slot of [2, 3]) after(game, DRAW, swap(slot), DRAW, DISCARD);
    expect(quick(game)).toEqual(move);
  });
});

it('replays version 1 as the example plays', () => {
  expectVersion1(golf, example, { players: 3, moves: 30, restartEvery: 13 });
});
